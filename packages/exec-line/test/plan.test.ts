import { inspect } from 'node:util';
import {
  inTerminal,
  processesOf,
  readEnvOutput,
  run,
  shellHome,
  SHELLS,
  type Running,
  type Scratch,
} from '@slipway/testkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planExecLine, type ExecLineOptions } from '../src/index.js';

const SECRET = 'made-up-secret-7f3a';
const values = fc.sample(fc.string({ unit: fc.constantFrom(...'\'"`\\$!#;*~ \t\n=é漢a'.split('')) }), {
  seed: 3,
  numRuns: 25,
});

function start(home: Scratch & { shell: string }, options: Partial<ExecLineOptions>, input = ''): Running {
  const env = { ...home.env, LANG: 'C.UTF-8', ...options.env };
  const plan = planExecLine({
    shell: home.shell,
    argv: ['/usr/bin/env', '-0'],
    cwd: home.home,
    ...options,
    env,
  });
  return run(home, [plan.command, ...plan.args], { env: plan.env, input });
}

describe.for(SHELLS)('$name', ({ name, file, exports }) => {
  test('overrides and removals apply after the start-up files, and leave no trace', async (context) => {
    const home = shellHome(context, name, {
      [file]: exports('KEY', 'rc') + exports('GONE', 'rc') + exports('KEPT', 'rc'),
    });
    const wanted = {
      KEY: SECRET,
      EMPTY: '',
      'a.b': SECRET,
      ...Object.fromEntries(values.map((value, index) => [`V${index}`, value])),
    };

    const env = readEnvOutput((await start(home, { overrides: { ...wanted, GONE: null } })).stdout);
    expect(env).toMatchObject({ ...wanted, KEPT: 'rc' });
    expect(Object.keys(env).filter((key) => /^GONE$|SLIPWAY|RESOLVING|^TERM$/.test(key))).toEqual([]);
    expect(home.filesHolding(SECRET)).toEqual([]);
  });

  test('the program gets the streams, arguments, folder and process id, and gives the status', async (context) => {
    // BSD csh cannot keep its start-up files away from the streams.
    const noisy = name === 'csh' ? '' : '/bin/echo banner\n/bin/cat\n';
    const home = shellHome(context, name, { [file]: `${noisy}cd /\n`, "it's $here/.keep": '' });
    const program = home.script(
      'a=b',
      'cat; printf "<%s>" "$@" "$PWD" $$; echo problem >&2; yes | head -0; exit 7',
    );

    const child = start(
      home,
      { argv: [program, '', '$HOME', 'two\nlines'], cwd: home.path("it's $here"), overrides: { 'x-y': '1' } },
      'typed',
    );
    const result = await child;
    expect(result.stdout).toBe(`typed<><$HOME><two\nlines><${home.home}/it's $here><${child.pid}>`);
    expect(result.stderr).toMatch(/^problem\n/);
    expect(result.exitCode).toBe(7);
  });

  test('in a terminal the program can be typed to and interrupted, and gives the terminal back', async (context) => {
    const home = shellHome(context, name, { [file]: exports('A', 'b') });
    const argv = [
      '/bin/sh',
      '-c',
      'trap "exit 9" INT; echo ready; read line; echo "got $line"; while :; do sleep 0.05; done',
    ];
    const plan = planExecLine({ shell: home.shell, argv, cwd: home.home, env: home.env });
    const caller = 'trap : INT; "$@"; echo "status $?"; read line; echo "then $line"';
    const terminal = inTerminal(context, home, ['/bin/sh', '-c', caller, 'sh', plan.command, ...plan.args], {
      env: plan.env,
    });

    for (const [text, keys] of [
      ['ready', 'one\n'],
      ['got one', '\x03'],
      ['status 9', 'two\n'],
      ['then two', ''],
    ] as const) {
      await expect.poll(terminal.screen).toContain(text);
      terminal.type(keys);
    }
  });
});

test('no argv holds a value while the start-up files run, or afterwards', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': 'touch waiting; until [ -e go ]; do sleep 0.02; done' });
  const child = start(home, { argv: ['sleep', '30'], overrides: { KEY: SECRET, 'a.b': SECRET } });
  const argvs = (): string =>
    processesOf(home.home)
      .map(({ argv }) => argv)
      .join('\n');

  await expect.poll(() => home.read('waiting')).toBe('');
  expect(argvs()).not.toContain(SECRET);
  home.write('go', '');
  await expect.poll(argvs).toBe('sleep 30 ');
  child.kill('SIGTERM');
  expect((await child).signal).toBe('SIGTERM');
});

test('real variables that look like seeds, or that /bin/sh would drop, are kept', async (context) => {
  const kept = { SLIPWAY_SEED_0: 'mine', 'odd-name': 'x', TERM: 'vt100' };
  const overrides = { SLIPWAY_SEED_X1: 'too', OPTIND: 'text', "-q'\\": '1' };
  const { stdout } = await start(shellHome(context, 'bash'), { env: kept, overrides });
  expect(readEnvOutput(stdout)).toMatchObject({ ...kept, ...overrides });
});

test('a logged plan has names and no values', () => {
  const plan = planExecLine({
    shell: '/bin/zsh',
    argv: ['agent', SECRET],
    cwd: '/',
    env: { A: SECRET },
    overrides: { KEY: SECRET, OLD: null },
  });
  expect(JSON.stringify(plan) + inspect(plan)).not.toContain(SECRET);
  expect(plan).toMatchObject({ sets: ['KEY'], unsets: ['OLD'] });
});

test.for([
  [{ [`KEY=${SECRET}`]: '' }, 'A variable\'s name cannot be empty or hold "=" or NUL (it starts with "KEY")'],
  [{ KEY: 'a\0b' }, 'The value of KEY holds a NUL character'],
] as const)('bad overrides are refused: %#', ([overrides, message]) => {
  expect(() => planExecLine({ shell: '/bin/sh', argv: ['true'], cwd: '/', env: {}, overrides })).toThrow(
    message,
  );
});
