// Slipway's own share of a turn, with a scripted agent that answers at once as Claude Code's ACP command.
import { strict as assert } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { scriptedAgent } from '@slipway/testkit';
import { CLI, finish, inScratchHome, race, type Figure } from './measure.js';

const QUEUED = 30;
const TICKS_PER_SECOND = 100;

interface Session {
  readonly cwd: string;
  /** Of its host. */
  readonly pid: number;
  slipway(...args: string[]): Promise<string>;
  startNode(): Promise<unknown>;
}

function withSession(work: (session: Session) => Promise<Figure[]>): Promise<Figure[]> {
  const files = {
    '.slipway/preferences.json': JSON.stringify({ agents: { claude: { acp: scriptedAgent() } } }),
    '.zshrc': 'export ANTHROPIC_API_KEY=made-up-0123456789',
  };
  return inScratchHome(files, async (options) => {
    const slipway = (...args: string[]) => finish([process.execPath, CLI, ...args], options);
    const { session } = JSON.parse(await slipway('start', 'claude', '--name', 'a', '--acp', '--json')) as {
      session: { pid: number };
    };
    const startNode = () => finish([process.execPath, '-e', '0'], options);
    return work({ cwd: options.cwd, pid: session.pid, slipway, startNode }).finally(() =>
      slipway('stop', 'a'),
    );
  });
}

export function benchTurns(): Promise<Figure[]> {
  return withSession(async ({ cwd, slipway, startNode }) => {
    const ask = await race(
      30,
      async () => assert.equal(await slipway('send', 'a', 'ping', '--wait'), 'ping\n'),
      startNode,
    );
    const list = await race(30, () => slipway('ls'), startNode);

    await slipway('send', 'a', 'sh until test -e go; do sleep 0.1; done', '--timeout', '1s');
    for (let count = 0; count < QUEUED; count++) await slipway('send', 'a', `queued ${count}`);
    writeFileSync(join(cwd, 'go'), '');
    await delay(QUEUED * 2 * ask.baseline);
    await slipway('wait', 'a');
    const { turns } = JSON.parse(await slipway('history', '--json')) as { turns: { startedAt: string }[] };
    const [first = 0, ...later] = turns.slice(-QUEUED).map(({ startedAt }) => Date.parse(startedAt));
    const gapMs = ((later.at(-1) ?? 0) - first) / later.length;
    return [
      { name: 'send --wait / a start of Node', ...ask, limit: 4 },
      { name: 'from one queued prompt to the next / a start of Node', ...ask, ours: gapMs, limit: 2 },
      { name: 'ls of one session / a start of Node', ...list, limit: 2.5 },
    ];
  });
}

export function benchFloods(): Promise<Figure[]> {
  return withSession(async ({ pid, slipway }) => {
    function readSeconds(): number {
      const [user = 0, system = 0] =
        readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 13).map(Number) ?? [];
      return (user + system) / TICKS_PER_SECOND;
    }
    const before = readSeconds();
    await slipway('send', 'a', 'log 100000', '--wait');
    const seconds = readSeconds() - before;
    await slipway('send', 'a', 'stream 75');
    await slipway('wait', 'a');
    const peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
    return [
      {
        name: "a host's processor time for 100,000 lines of stderr / 1 s",
        ours: seconds,
        baseline: 1,
        unit: 's',
        limit: 1,
      },
      {
        name: "a host's peak memory during a reply of 75 MB / 80 MB",
        ours: peak,
        baseline: 80,
        unit: 'MB',
        limit: 1,
      },
    ];
  });
}
