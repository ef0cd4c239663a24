import { expect, test } from 'vitest';
import { planCrew, readCrew, type CrewHome } from '../src/index.js';

type Present = Awaited<ReturnType<CrewHome['sessions']['listSettings']>>[number];

/** The changes for a file whose session `a` has these keys, where that session is as `present` says. */
async function plan(
  keys: string | undefined,
  present: Partial<Present> = {},
  prune = false,
): Promise<string> {
  const settings = { name: 'a', agent: 'claude', cwd: '/app', transport: 'acp', maxTime: '30m' };
  const sessions = {
    listSettings: async () => [{ settings, state: 'up', pending: [], ...present }],
    checkSettings: async () => [],
    schedules: { listSettings: async () => [] },
  };
  const content = keys === undefined ? 'sessions: {}' : `sessions: {a: {agent: claude, ${keys}}}`;
  const crew = readCrew({ content, file: 'crew.yaml', folder: '/app', userHome: '/' });
  const { changes } = await planCrew(crew, { sessions, channels: {} } as unknown as CrewHome, { prune });
  return changes.flatMap(({ action, fields = [] }) => [action, ...fields]).join(' ');
}

test('the same setting in other words is no change, and one that is left out is', async () => {
  expect(await plan('maxTime: 1800s, approve: ask, allow: []')).toBe('');
  expect(await plan('model: large')).toBe('update model maxTime');
});

test('a stop stays unless the file mentions it, and a session that has died is started', async () => {
  expect(await plan('maxTime: 30m', { state: 'stopped' })).toBe('');
  expect(await plan('maxTime: 30m, stopped: false', { state: 'stopped' })).toBe('start');
  expect(await plan('maxTime: 30m, stopped: true')).toBe('stop');
  expect(await plan('maxTime: 30m', { state: 'down' })).toBe('start');
});

test("only the file's own sessions are pruned, and a fixed setting is refused", async () => {
  expect(await plan(undefined, { owner: 'crew.yaml' }, true)).toBe('remove');
  expect(await plan(undefined, { owner: 'other.yaml' }, true)).toBe('');
  await expect(plan('cwd: /elsewhere')).rejects.toThrow(/crew.yaml:1: sessions.a.cwd is \/app/);
});
