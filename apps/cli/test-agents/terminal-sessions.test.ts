import { existsSync } from 'node:fs';
import { built, processesOf, runModule } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { AGENTS, ASK_FLAGS, setUp } from './setup.js';

const SLOW = { timeout: 60_000, interval: 200 };
/** The keys that open another view or mode, and those that leave it. */
const DETOURS: Record<string, [string, string]> = {
  claude: ['Left', 'Escape'],
  codex: ['Left', 'Escape'],
  gemini: ['!', 'Escape'],
  opencode: ['C-p', 'Escape'],
  copilot: ['!', 'Escape'],
  qwen: ['!', 'Escape'],
  pi: ['C-l', 'Escape'],
};

const READ_CALLS = `
const { openSessions } = await import('${built('sessions')}');
const { events, callResults } = await openSessions({ env: process.env }).conversation('a', undefined, { withCalls: true });
const statuses = events.filter(({ type }) => type === 'tool').map(({ callId }) => callResults.find((result) => result.callId === callId)?.status);
process.stdout.write(statuses.join());`;

test.for(AGENTS)('%s is typed into only at its input box', async (agent, context) => {
  const { home, model, cli, json, asked, lastHistory, start, ask, tmux, release } = await setUp(
    context,
    agent,
    ASK_FLAGS[agent],
  );
  const isMade = (file: string): boolean => existsSync(home.path('project', file));
  const status = async () => (await json('ls')).sessions[0];
  const idle = async () => expect(await cli('wait', 'a', '--timeout', '60s')).toMatchObject({ exitCode: 0 });
  /** The prompt is confirmed, reaches the model, and gets its own reply where that can be read. */
  async function turn(text: string, word: string): Promise<void> {
    if (agent !== 'opencode') return expect(await ask('a', text)).toBe(`re:${word}\n`);
    expect((await cli('send', 'a', text)).stdout).toBe('confirmed\n');
    await expect.poll(() => asked(`#${word}`), SLOW).toBe(true);
    await idle();
  }

  await start('a', '--prompt', '#first');
  await expect.poll(() => asked('#first'), SLOW).toBe(true);
  await idle();
  await tmux('send-keys', '-t', '=a:', '-l', 'halftyped');
  await expect.poll(async () => (await cli('logs', 'a', '--screen')).stdout).toContain('halftyped');
  // Claude Code sets a draft aside and brings it back. In the others the prompt waits.
  expect((await json('send', 'a', '#drafted')).receipt).toBe(agent === 'claude' ? 'confirmed' : 'queued');
  expect((await status()).problem?.code).toBe(agent === 'claude' ? undefined : 'DRAFT_IN_BOX');
  expect((await cli('logs', 'a', '--screen')).stdout).toContain('halftyped');
  await tmux('send-keys', '-t', '=a:', 'C-u');
  await expect.poll(() => asked('#drafted'), SLOW).toBe(true);
  await idle();
  await turn('!touch escaped #bang\nends in \\', 'bang');
  expect([isMade('escaped'), asked('halftyped')]).toEqual([false, false]);
  await turn(`${'a long line\n'.repeat(500)}#long`, 'long');

  // Another view holds the queue.
  const [open, leave] = DETOURS[agent]!;
  await tmux('send-keys', '-t', '=a:', open);
  await expect.poll(status, SLOW).toMatchObject({ turn: 'waiting' });
  expect((await json('send', 'a', '#back')).receipt).toBe('queued');
  await tmux('send-keys', '-t', '=a:', leave);
  await expect.poll(() => asked('#back'), SLOW).toBe(true);
  await idle();

  // So does a dialog, which shows the whole of a long command.
  const words = Array.from({ length: 900 }, (_, index) => `word${index}`).join(' ');
  for (const choice of agent === 'pi' ? [] : ['deny', 'allow']) {
    const command = `touch ${choice}${choice === 'deny' && agent !== 'opencode' ? `; echo ${words}` : ''}`;
    await cli('send', 'a', `#run $(${command})`);
    await expect.poll(async () => (await status()).dialog?.text, SLOW).toContain(command);
    expect([(await json('send', 'a', '#later', '--ttl', '1s')).receipt, isMade(choice)]).toEqual([
      'queued',
      false,
    ]);
    expect(await cli('answer', 'a', choice)).toMatchObject({ exitCode: 0 });
    if ((await cli('wait', 'a', '--timeout', '60s')).exitCode === 3) await cli('answer', 'a', 'esc');
    await idle();
    expect(isMade(choice)).toBe(choice === 'allow');
  }

  // The transcript tells which of the calls ran.
  if (agent === 'pi') await ask('a', '#run $(touch allow)');
  if (agent !== 'opencode') {
    const { stdout } = await runModule(home, READ_CALLS);
    expect.soft(stdout).toBe(agent === 'pi' ? 'ran' : 'denied,ran');
  }

  await cli('send', 'a', '#hold0');
  await expect.poll(() => asked('#hold0'), SLOW).toBe(true);
  expect((await cli('send', 'a', '#steer', '--now')).stdout).toBe('confirmed\n');
  release();
  await expect.poll(() => asked('#steer'), SLOW).toBe(true);
  await idle();

  await cli('send', 'a', '#hold1');
  await expect.poll(() => asked('#hold1'), SLOW).toBe(true);
  expect([await json('interrupt', 'a'), await status()]).toMatchObject([
    { interrupted: true },
    { turn: 'idle' },
  ]);
  await turn('#after', 'after');

  expect(await cli('restart', 'a')).toMatchObject({ exitCode: 0 });
  await turn('#again', 'again');
  expect(lastHistory().match(/#first/g) ?? []).toHaveLength(agent === 'opencode' ? 0 : 1);

  expect((await cli('compact', 'a', '--then', '#compacted')).exitCode).toBe(0);
  await expect.poll(() => asked('#compacted'), SLOW).toBe(true);
  await idle();
  expect(model.requests.filter(({ prompt }) => /^\/comp\w+ ?$/m.test(prompt))).toEqual([]);

  expect((await cli('send', 'a', agent === 'pi' || agent === 'opencode' ? '/new' : '/clear')).stdout).toBe(
    'confirmed\n',
  );
  await turn('#cleared', 'cleared');
  expect(lastHistory()).not.toContain('#compacted');
  await cli('stop', 'a');
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});
