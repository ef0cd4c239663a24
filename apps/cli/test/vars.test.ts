import { statSync } from 'node:fs';
import { CLI, inTerminal, scratch, slipway, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';

const SECRET = 'made-up-secret-7f3a';
const valueOf = async (home: Scratch, name: string): Promise<string> =>
  (await slipway(home, ['exec', '--agent', 'claude', 'printenv', name])).stdout;

test('a row is set, disabled, enabled, turned into an unset, and removed', async () => {
  const home = scratch({ '.bash_profile': 'export KEY=rc' });
  await slipway(home, ['vars', 'set', 'claude', 'KEY'], { input: `${SECRET}\r\n` });
  expect(await valueOf(home, 'KEY')).toBe(`${SECRET}\n`);
  expect(
    ['.slipway', '.slipway/preferences.json'].map((name) => statSync(home.path(name)).mode & 0o777),
  ).toEqual([0o700, 0o600]);

  for (const [verb, value] of [
    ['disable', 'rc\n'],
    ['enable', `${SECRET}\n`],
    ['unset', ''],
    ['remove', 'rc\n'],
  ] as const) {
    expect((await slipway(home, ['vars', verb, 'claude', 'KEY'])).exitCode).toBe(0);
    expect(await valueOf(home, 'KEY')).toBe(value);
  }
});

test('the prompt hides what is typed', async (context) => {
  const home = scratch();
  const terminal = inTerminal(context, home, [...CLI, 'vars', 'set', 'claude', 'KEY']);
  await expect.poll(terminal.screen).toContain('(hidden)');
  terminal.type(`${SECRET}x\x7f\r`);
  expect([await terminal.exited, terminal.screen()]).toEqual([
    0,
    'Value for KEY (hidden): \nSet KEY for claude.\n',
  ]);
  expect(await valueOf(home, 'KEY')).toBe(`${SECRET}\n`);
});

test('import takes a whole .env file or none of it', async () => {
  const home = scratch({ good: 'export A="one two"\nB=$A\n', bad: 'C=1\noops\n' });
  expect(await slipway(home, ['vars', 'import', 'claude', 'good'])).toMatchObject({
    stdout: 'Set A, B for claude.\n',
    stderr: expect.stringContaining('B holds a $ reference'),
  });
  expect(await slipway(home, ['vars', 'import', 'claude', 'bad'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('bad:2:1: expected NAME=value'),
  });
  expect([await valueOf(home, 'A'), await valueOf(home, 'C')]).toEqual(['one two\n', '']);
});

test('concurrent commands lose nothing', async () => {
  const home = scratch();
  await Promise.all(
    Array.from({ length: 4 }, (_, index) =>
      slipway(home, ['vars', 'set', 'claude', `V${index}`], { input: 'x' }),
    ),
  );
  expect(JSON.parse((await slipway(home, ['vars', 'list', '--json'])).stdout).rows).toHaveLength(4);
});

test.for([
  [['set', 'claude', 'KEY', SECRET], 2, 'would show in ps'],
  [['set', 'claude', `KEY=${SECRET}`], 2, 'would show in ps'],
  [['set', 'claude', 'A B'], 2, 'the name holds white space'],
  [['set', 'claude', 'KEY'], 2, 'No value was given for KEY'],
  [['unset', 'cladue', 'KEY'], 2, 'Did you mean claude?'],
  [['remove', 'claude', 'KEY'], 1, 'claude has no row KEY'],
] as const)('vars %j is refused', async ([args, exitCode, message]) => {
  const result = await slipway(scratch(), ['vars', ...args]);
  expect(result).toMatchObject({ exitCode, stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toContain(SECRET);
});

function messyHome(): Scratch {
  const home = scratch({ '.bash_profile': `export KEY=${SECRET}-rc` });
  const claude = [
    { name: 'KEY', value: `${SECRET}-old` },
    { name: 'KEY', command: `echo ${SECRET}` },
    { name: `A=${SECRET}`, value: '' },
    SECRET,
  ];
  home.preferences({ 'agent-env-vars': { claude } });
  return home;
}

test('list gives the state of each row', async () => {
  expect((await slipway(messyHome(), ['vars', 'list'])).stdout).toMatchInlineSnapshot(`
    "AGENT   INDEX  NAME        VALUE        STATUS
    claude  0      KEY         ********     shadowed: KEY is shadowed by row 1: the last duplicate wins
    claude  1      KEY         $(********)  active
    claude  2      A=********               invalid: the name holds "="; the row is skipped
    claude  3                               malformed: must be an object, such as {"name": "A", "value": "b"}; the row is skipped
    "
  `);
});

test('explain shows the winner and what it shadowed', async () => {
  expect((await slipway(messyHome(), ['explain', 'KEY', '--agent', 'claude'])).stdout).toMatchInlineSnapshot(`
    "KEY is set by the agent layer
      wins      agent        ********  row 1 of claude in preferences
      shadowed  login-shell  ********  a new /bin/bash terminal
    Row 0 of claude is shadowed.
    "
  `);
});

test.for(['vars list', 'env --agent claude', 'explain KEY --agent claude'])(
  '%s masks values unless asked',
  async (command) => {
    const home = messyHome();
    const output = async (...flags: string[]): Promise<string> => {
      const { stdout, stderr } = await slipway(home, [...command.split(' '), ...flags]);
      return stdout + stderr;
    };
    expect((await output()) + (await output('--json'))).not.toContain(SECRET);
    expect(await output('--reveal')).toContain(SECRET);
  },
);
