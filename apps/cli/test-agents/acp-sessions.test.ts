import { existsSync } from 'node:fs';
import { processesOf, ROW_KEY } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { AGENTS, policyFor, setUp } from './setup.js';

const SLOW = { timeout: 60_000, interval: 200 };

test.for(AGENTS)('%s is a standing session over ACP', async (agent, context) => {
  const { home, model, cli, json, asked, lastHistory, start, ask, release } = await setUp(context, agent, [
    '--acp',
    ...policyFor(agent),
  ]);
  const isMade = (file: string): boolean => existsSync(home.path('project', file));
  const status = async () => (await json('ls')).sessions[0];
  await start('a');

  // Two turns.
  expect(await json('send', 'a', '#first', '--wait')).toMatchObject({
    receipt: 'confirmed',
    outcome: 'ended',
    reply: 're:first',
  });
  expect([await ask('a', '!touch escaped #second'), isMade('escaped')]).toEqual(['re:second\n', false]);
  expect(lastHistory()).toContain('#first');

  // A queue.
  await cli('send', 'a', '#hold1', '--timeout', '1ms');
  await expect.poll(() => asked('#hold1'), SLOW).toBe(true);
  for (const text of ['#third', '#fourth']) expect((await json('send', 'a', text)).receipt).toBe('queued');
  expect(await status()).toMatchObject({ transport: 'acp', state: 'running', turn: 'working', queued: 2 });
  release();
  expect((await cli('wait', 'a', '--timeout', '60s')).exitCode).toBe(0);
  expect((await cli('logs', 'a')).stdout).toMatch(/re:hold1\n+> #third\nre:third\n+> #fourth\nre:fourth\n/);

  // An interrupt.
  await cli('send', 'a', '#hold2', '--timeout', '1ms');
  await expect.poll(() => asked('#hold2'), SLOW).toBe(true);
  expect(await json('interrupt', 'a')).toMatchObject({ interrupted: true });
  expect(await ask('a', '#after')).toBe('re:after\n');

  // Allow and deny.
  for (const choice of agent === 'pi' ? [] : ['deny', 'allow']) {
    expect(await json('send', 'a', `#run $(touch ${choice})`, '--wait')).toMatchObject({
      outcome: 'waiting',
      dialog: { text: expect.stringContaining(`touch ${choice}`) },
    });
    expect([isMade(choice), (await cli('answer', 'a', choice)).exitCode]).toEqual([false, 0]);
    expect((await cli('wait', 'a', '--timeout', '60s')).exitCode).toBe(0);
    expect(isMade(choice)).toBe(choice === 'allow');
  }

  // SIGKILL, and the same conversation.
  const before = await status();
  process.kill(before.pid, 'SIGKILL');
  await expect.poll(async () => (await status()).state).toBe('exited');
  expect((await cli('restore', 'a')).exitCode).toBe(0);
  expect([await ask('a', '#again'), (await status()).conversationId]).toEqual([
    're:again\n',
    before.conversationId,
  ]);
  expect(lastHistory()).toContain('#first');
  expect((await cli('logs', 'a')).stdout.match(/re:first/g)).toHaveLength(1);

  if (agent !== 'gemini') {
    expect((await cli('compact', 'a', '--then', '#compacted')).exitCode).toBe(0);
    await expect.poll(async () => (await cli('logs', 'a')).stdout, SLOW).toContain('re:compacted');
    expect(model.requests.filter(({ prompt }) => /^\/comp\w+$/m.test(prompt))).toEqual([]);
  }

  expect(new Set(model.requests.map(({ key }) => key))).toEqual(new Set([ROW_KEY]));
  expect(home.filesHolding(ROW_KEY).filter((file) => file.startsWith('.slipway'))).toEqual([
    '.slipway/preferences.json',
  ]);
  await cli('stop', 'a');
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});
