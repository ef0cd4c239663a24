import { strict as assert } from 'node:assert';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { modelServer, processesOf, scriptedAgent } from '@slipway/testkit';
import { CLI, finish, inScratchHome, race, type Figure } from './measure.js';

/** With the real Claude Code, so only under `runWithAgents`. */
export async function benchWarmTurn(): Promise<Figure[]> {
  let closeModel = (): void => {};
  const model = await modelServer(undefined, (close) => (closeModel = close));
  const vars = {
    PATH: `${process.env.SLIPWAY_AGENTS_BIN}:${dirname(process.execPath)}:/usr/bin:/bin`,
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_AUTH_TOKEN: 'made-up-key',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  const zshrc = Object.entries(vars).map(([name, value]) => `export ${name}=${value}\n`);
  return inScratchHome({ '.zshrc': zshrc.join('') }, async ({ cwd, env }) => {
    const slipway = (...args: string[]) => finish([process.execPath, CLI, ...args], { cwd, env });
    const acpx = (...args: string[]) =>
      finish(['acpx', '--agent', 'claude-agent-acp', '--format', 'quiet', ...args], {
        cwd,
        env: { ...env, ...vars },
        stdio: ['ignore', 'pipe', 'ignore'],
      });
    try {
      await slipway('start', 'claude', '--name', 'a', '--acp');
      await acpx('sessions', 'new');
      const turns = await race(
        20,
        async () => assert.match(await slipway('send', 'a', 'ping', '--wait'), /pong/),
        async () => assert.match(await acpx('prompt', 'ping'), /pong/),
      );
      return [{ name: 'a warm send --wait / the same turn through acpx', ...turns, limit: 0.2 }];
    } finally {
      await slipway('stop', 'a');
      for (const { pid } of processesOf(cwd)) process.kill(pid, 'SIGKILL');
      closeModel();
    }
  });
}

export function benchHostMemory(): Promise<Figure[]> {
  const preferences = JSON.stringify({ agents: { mine: { acp: scriptedAgent() } } });
  return inScratchHome({ '.slipway/preferences.json': preferences }, async (options) => {
    const slipway = (...args: string[]) => finish([process.execPath, CLI, ...args], options);
    try {
      await slipway('start', 'mine', '--name', 'a');
      await slipway('stop', 'a');
      const folder = join(options.cwd, '.slipway/state/journals/a');
      const turn = [
        { type: 'prompt', id: 'old', text: 'x'.repeat(950) },
        { type: 'ended', stopReason: 'end_turn' },
      ];
      const megabyte = turn
        .map((record) => `${JSON.stringify(record)}\n`)
        .join('')
        .repeat(1024);
      for (let count = 0; count < 450; count++)
        appendFileSync(join(folder, readdirSync(folder)[0] ?? ''), megabyte);
      const { session } = JSON.parse(await slipway('restart', 'a', '--json')) as { session: { pid: number } };
      for (let count = 0; count < 100; count++) await slipway('send', 'a', 'huge 100000', '--wait');
      const peak =
        Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${session.pid}/status`, 'utf8'))?.[1]) / 1024;
      return [
        {
          name: "a host's peak memory with a journal of 450 MB / 70 MB",
          ours: peak,
          baseline: 70,
          unit: 'MB',
          limit: 1,
        },
      ];
    } finally {
      await slipway('stop', 'a');
    }
  });
}
