import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { readPreferences, type Preferences } from '../src/index.js';
import { checkRows, formatProblem, parsePreferences, preferencesSchema } from '../src/schema/index.js';

const read = (content: string | Uint8Array): Promise<Preferences> =>
  readPreferences(scratch().write('p.json', content));
const TEXT =
  '// mine\n{"agent-env-vars": {"a": [{"name": "A", "value": "é"}, /* x */ {"name": "B", "value": 1.10},],},}\n';

test.for([
  ['UTF-8', Buffer.from(TEXT)],
  ['a BOM and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
] as const)('reads %s', async ([, bytes]) => {
  const { rows, problems } = await read(bytes);
  expect(rows.get('a')?.map(({ row }) => row)).toMatchObject([
    { name: 'A', value: 'é', enabled: true },
    { name: 'B', value: '1.10' },
  ]);
  expect(problems).toEqual([]);
});

test('a missing or empty file has no rows', async () => {
  for (const result of [await readPreferences(scratch().path('none')), await read(' // later\n')]) {
    expect(result).toMatchObject({ rows: new Map(), problems: [] });
  }
});

test.for([
  ['{\n  "a": "secret"\n  "b": 1}', 'SYNTAX', ':3:3: comma expected'],
  ['{“a”: 1}', 'SYNTAX', ':1:2: text needs straight double quotes'],
  ['[]', 'SYNTAX', ':1:1: the file must hold one object, in { }'],
  [Buffer.from('{\n"é": 1}', 'latin1'), 'SYNTAX', ':2:2: this is not UTF-8 text'],
  [Buffer.from('{}', 'utf16le'), 'SYNTAX', ':1:2: invalid symbol'],
  [Buffer.from([0xfe, 0xff, 0]), 'SYNTAX', ':1:1: this is not UTF-8 text'],
  [`{"a":${'['.repeat(100_000)}`, 'SYNTAX', ' is nested too deeply'],
  ['{"version": 2}', 'NEWER_FORMAT', ' has format 2, and this Slipway reads format 1'],
  [' '.repeat(5 * 1024 * 1024 + 1), 'TOO_LARGE', ' is over the limit of 5 MB'],
] as const)('refuses a whole file: %#', async ([content, code, message]) => {
  const file = scratch().write('p.json', content);
  await expect(readPreferences(file)).rejects.toMatchObject({ code, message: file + message });
});

test.for<[unknown, string, string?]>([
  [{ name: 'A', value: '' }, 'active'],
  [{ name: 'A', unset: true, note: 'mine' }, 'active'],
  [{ name: 'A', command: 'pass a', enabled: false }, 'disabled'],
  [{ name: 'PATH', value: '/x' }, 'active', 'RESERVED_NAME'],
  [{ name: 'GOOSE_SEARCH_PATHS', value: '/x' }, 'active', 'RESERVED_NAME'],
  [{ name: 'SLIPWAY_HOME', value: '/x' }, 'active', 'RESERVED_NAME'],
  [{ name: 'A', value: '~/secret' }, 'active', 'LITERAL_TILDE'],
  [{ name: 'A', value: 'x', disabled: true }, 'active', 'UNKNOWN_KEY'],
  ...['', 'A=secret', 'A secret', 'A\0', 'A\u200b'].map((name): [unknown, string, string] => [
    { name, value: 'x' },
    'invalid',
    'INVALID_ROW',
  ]),
  [{ name: 'A', value: 'secret\0' }, 'invalid', 'INVALID_ROW'],
  ...[
    'secret',
    null,
    { name: 'A' },
    { name: 'A', value: 'secret', command: 'x' },
    { name: 'A', value: ['secret'] },
    { name: 'A', value: 'x', enabled: 'secret' },
  ].map((entry): [unknown, string, string] => [entry, 'malformed', 'MALFORMED']),
])('%j is %s', ([entry, status, code]) => {
  const [before, checked, after] = checkRows([{ name: 'X', value: '1' }, entry, { name: 'Y', value: '1' }]);
  expect([before?.status, checked?.status, after?.status]).toEqual(['active', status, 'active']);
  expect(checked?.problems.map((problem) => [problem.code, problem.path])).toEqual(code ? [[code, [1]]] : []);
  expect(JSON.stringify(checked?.problems)).not.toContain('secret');
});

test('the last enabled duplicate wins', () => {
  const rows = checkRows([
    { name: 'A', value: '1' },
    { name: 'A', unset: true },
    { name: 'A', value: '3', enabled: false },
  ]);
  expect(rows.map(({ status }) => status)).toEqual(['shadowed', 'active', 'disabled']);
  expect(rows[0]?.problems[0]?.message).toBe('A is shadowed by row 1: the last duplicate wins');
});

test('a bad entry costs no neighbour', () => {
  const result = parsePreferences({
    agentEnvVars: {},
    'agent-env-vars': { a: { A: 'b' }, b: [] },
    agents: {
      good: { extends: 'claude' },
      empty: {},
      word: { command: 'x' },
      '../up': { extends: 'claude' },
    },
    shell: { path: '/bin/zsh', timeoutMs: '5' },
  });
  expect([[...result.rows.keys()], [...result.agents.keys()], result.shell]).toEqual([
    ['b'],
    ['good'],
    { path: '/bin/zsh' },
  ]);
  expect(result.problems.map(formatProblem)).toEqual([
    'agentEnvVars: is not a known key; did you mean "agent-env-vars"?',
    'agent-env-vars.a: must be a list of rows, such as [{"name": "A", "value": "b"}]; it is skipped',
    'agents.empty: needs "extends", "command" or "acp"; it is skipped',
    'agents.word: "command" must be a list, such as ["program", "--flag"]; it is skipped',
    "agents.../up: an agent's name may hold only letters, digits, and then . _ -",
    'shell.timeoutMs: must be a number of milliseconds; it is skipped',
  ]);
});

test('a key that stands twice is reported', async () => {
  expect((await read('{"agent-env-vars": {"a": [], "a": []}}')).problems).toMatchObject([
    { code: 'DUPLICATE_KEY', path: ['agent-env-vars', 'a'] },
  ]);
});

test('the published JSON Schema is current', async () => {
  const schema = {
    title: 'Slipway preferences',
    allowComments: true,
    allowTrailingCommas: true,
    ...z.toJSONSchema(preferencesSchema, { target: 'draft-7' }),
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../schema.json');
});

test('an unknown key in a host, an agent or a credential is named, and its entry is kept', () => {
  const { problems, hosts, agents, git } = parsePreferences({
    agents: { work: { extends: 'claude', Transport: 'acp' } },
    git: { credentials: [{ url: 'https://example.com', user: 'bot', value: 'made-up' }] },
    hosts: { build: { destination: 'me@build.example.com' } },
  });
  expect(problems.map(({ code, path }) => `${code} ${path.join('.')}`)).toEqual([
    'UNKNOWN_KEY agents.work.Transport',
    'UNKNOWN_KEY git.credentials.0.user',
    'UNKNOWN_KEY hosts.build.destination',
  ]);
  expect([hosts?.size, agents.size, git.credentials.length]).toEqual([1, 1, 1]);
});
