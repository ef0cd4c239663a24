import { run, shellHome } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeShell, quote, quoteCommand } from '../src/index.js';

const piece = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      ...'\'"`\\$!#&|;<>(){}[]*?~=%^@-, \t\n\r\x1b‘’“”'.split(''),
      '$(id)',
      '!!',
      '\\\n',
    ),
  },
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);
const word = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
const words = ['', "'", "''", '~', '*', '-n', '$HOME', 'a=b', ...fc.sample(word, { seed: 2, numRuns: 300 })];

const flags: Record<string, string[]> = { pwsh: ['-NoProfile', '-Command'] };

test.for(['bash', 'zsh', 'dash', 'ksh', 'mksh', 'yash', 'ash', 'fish', 'tcsh', 'csh', 'nu', 'pwsh'])(
  'any words survive a round trip through %s',
  async (name, context) => {
    const home = shellHome(context, name);
    const { dialect, quietVariables } = describeShell(home.shell);
    const printer = home.script("it's a printer", `printf '%s\\0' "$@"`);
    // In batches, since BSD csh limits the length of a line.
    const lines = [];
    for (let at = 0; at < words.length; at += 20)
      lines.push(quoteCommand([printer, ...words.slice(at, at + 20)], dialect));

    const result = await run(home, [home.shell, ...(flags[name] ?? ['-c']), lines.join('\n')], {
      env: { ...quietVariables, LANG: 'C.UTF-8' },
    });
    expect(result.stderr).toBe('');
    expect(result.stdout.split('\0').slice(0, -1)).toEqual(words);
  },
);

test("quoting holds under zsh's RC_QUOTES and global aliases", async (context) => {
  const home = shellHome(context, 'zsh', { '.zshenv': 'setopt rc_quotes; alias -g G="| grep"' });
  const { stdout } = await run(home, [home.shell, '-c', quoteCommand(['printf', '<%s>', "'a''b'", 'G', ''])]);
  expect(stdout).toBe("<'a''b'><G><>");
});

test('NUL and an empty command are refused', () => {
  expect(() => quote('a\0b')).toThrow('A shell word cannot hold a NUL character');
  expect(() => quoteCommand([])).toThrow('A command needs a program');
});

test.for([
  ['/opt/bin/zsh-5.9', 'zsh'],
  ['/bin/ksh93', 'ksh'],
  ['/usr/bin/bsd-csh', 'csh'],
  ['/usr/bin/pwsh-preview', 'pwsh'],
  ['/home/me/my-shell', 'posix'],
] as const)('%s is taken as %s', ([path, name]) => {
  expect(describeShell(path).name).toBe(name);
});
