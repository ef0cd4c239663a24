import { expect, test } from 'vitest';
import { openFakeSessions, type FakeAgent } from '../fake-transport.js';

/** Holds up the next start in its value command. It resolves, once that has begun, to what lets it go on. */
function holdUpStart(agent: FakeAgent): Promise<() => void> {
  return new Promise((onBegun) => {
    agent.beforePrepare = () => new Promise<void>((release) => onBegun(release));
  });
}

test('a stop ends a restart that waits for the turn', async () => {
  const { sessions, agent } = await openFakeSessions();
  for (const text of ['runs', 'waits']) await sessions.send('a', text);
  const restart = sessions.restart('a', { whenIdle: true }).catch((error: Error) => error);
  await sessions.status('a');
  await sessions.stop('a');
  expect(await restart).toMatchObject({ code: 'NOT_RUNNING', message: expect.stringContaining('stopped') });
  expect([await sessions.status('a'), agent.launches]).toMatchObject([{ state: 'stopped', queued: 1 }, 1]);
});

test('a stop ends the restart of a stopped session that is being prepared', async () => {
  const { sessions, agent } = await openFakeSessions();
  await sessions.stop('a');
  const held = holdUpStart(agent);
  const restart = sessions.restart('a').catch((error: Error) => error);
  const release = await held;
  await sessions.stop('a');
  release();
  expect([await restart, agent.launches]).toMatchObject([{ code: 'NOT_RUNNING' }, 1]);
});

test('a firing for a new conversation does not undo a stop, and waits for the next start', async () => {
  const { sessions, agent } = await openFakeSessions();
  await sessions.schedules.add({ name: 'tick', session: 'a', cron: '@yearly', text: 'tick', fresh: true });
  await sessions.schedules.run('tick');
  const held = holdUpStart(agent);
  const draining = sessions.drain('a');
  const release = await held;
  await sessions.stop('a');
  release();
  await draining;
  expect([await sessions.status('a'), agent.launches]).toMatchObject([{ state: 'stopped', queued: 1 }, 1]);
});
