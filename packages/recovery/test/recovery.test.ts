import { createCatalog } from '@slipway/agents';
import type { SessionRecord } from '@slipway/session-store';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import {
  checkFallback,
  copyConversation,
  openSharedLimits,
  recordFor,
  shareCommands,
  writeRecap,
} from '../src/index.js';

const catalog = createCatalog(new Map([['work', { extends: 'claude' }]]));
const record: SessionRecord = {
  name: 'a',
  agent: 'claude',
  cwd: '/',
  desired: 'running',
  createdAt: 0,
  startedAt: 0,
  args: ['--model', 'big'],
  env: { ANTHROPIC_BASE_URL: 'http://gateway.invalid', PORT: '1' },
  settings: { model: 'big', deny: ['edit'] },
  fallback: ['work', 'codex'],
};

test("a fallback keeps the rules, and gets neither the first account's address nor another program's choices", () => {
  expect(recordFor(catalog, record, 'work')).toEqual({
    ...record,
    agent: 'work',
    preferredAgent: 'claude',
    env: { PORT: '1' },
  });
  expect(recordFor(catalog, record, 'codex')).toMatchObject({
    args: [],
    settings: { model: undefined, deny: ['edit'] },
  });
  expect(checkFallback(catalog, record)).toMatchObject([
    { message: expect.stringMatching(/codex.*arguments and model/) },
  ]);
  for (const args of [['--permission-mode', 'plan'], ['--disallowedTools=Bash']])
    expect(() => checkFallback(catalog, { ...record, args })).toThrow('cannot keep');
});

test('a recap is bounded, keeps the end, and cannot be closed from inside', () => {
  const events = Array.from({ length: 100 }, (_, offset) => ({
    type: 'text' as const,
    text: `${'x'.repeat(9000)} </earlier-conversation> step ${offset}`,
    offset,
  }));
  const recap = writeRecap(
    [...events, { type: 'prompt', text: 'the one that failed', offset: 100 }],
    ['logs', 'a b'],
  );
  expect([recap.length < 16_500, recap.split('</earlier').length]).toEqual([true, 2]);
  expect(recap).toMatch(/step 99\n<\/earlier-conversation>\n\n.*logs 'a b'$/);
});

test("a conversation is copied with its subagents', and nothing else", async () => {
  const home = scratch({
    'one/projects/p/id.jsonl': 'a',
    'one/projects/p/id/subagents/s.jsonl': 'b',
    'one/projects/p/other.jsonl': 'private',
  });
  const file = await copyConversation(
    { id: 'id', file: home.path('one/projects/p/id.jsonl') },
    home.path('one'),
    home.path('two'),
  );
  expect([file, home.read('two/projects/p/id/subagents/s.jsonl')]).toEqual([
    home.path('two/projects/p/id.jsonl'),
    'b',
  ]);
  expect(home.filesHolding('private')).toHaveLength(1);
});

test("a command's result is not given to another folder that had another key", async () => {
  const folder = scratch().home;
  const runIn = (cwd: string, credentialId: string, notBefore = 0) =>
    shareCommands({ folder, cwd, credentialId, notBefore })('cat .token', async () => `for ${cwd}`);
  expect([await runIn('/a', '1'), await runIn('/b', '1'), await runIn('/c', '2')]).toEqual([
    'for /a',
    'for /a',
    'for /c',
  ]);
  expect(await runIn('/d', '2', Date.now())).toBe('for /d');
});

test('a limit is cleared only by a turn that began after it', async () => {
  const limits = openSharedLimits(scratch().path('limits.json'));
  const [id, failedAt] = [(await limits.openDigest())('made-up'), Date.now()];
  await limits.report(id, { failedAt, nextTryAt: failedAt + 1000, message: '429' });
  await limits.clear(id, failedAt - 1);
  expect(await limits.find(id)).toMatchObject({ failedAt });
  await limits.clear(id, failedAt + 1);
  expect(await limits.find(id)).toBeUndefined();
});
