import { relative } from 'node:path';
import { inTerminal, shellHome } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { planInteractiveShell } from '../src/index.js';

test.for([
  ['bash', '.bashrc', '1'],
  ['zsh', '.zshrc', '1'],
  ['fish', '.config/fish/config.fish', '1'],
  ['dash', '.profile', ''],
] as const)(
  '%s has the pinned variables and its folder after its start-up files',
  async ([name, file, hasRead], context) => {
    const home = shellHome(context, name, {
      [file]: 'export KEY=rc GONE=rc READ=1 PATH=/usr/bin:/bin; cd /\n',
    });
    const shim = home.script('shims/gh', 'true');
    const own = { KEY: `made-up "$(x)' y`, PATH: `${home.path('shims')}:/usr/bin:/bin` };
    const { command, args, env, files } = planInteractiveShell({
      shell: home.shell,
      cwd: home.home,
      env: { ...home.env, ...own },
      pinned: Object.entries({ ...own, GONE: null }).map(([key, value]) => ({ name: key, value })),
      folder: home.path('run'),
    });
    for (const [path, content] of Object.entries(files)) home.write(relative(home.home, path), content);
    const terminal = inTerminal(context, { ...home, env }, [command, ...args]);
    terminal.type(
      'echo "$KEY,$GONE,$READ" > out; command -v gh >> out; env | grep -c SLIPWAY_ >> out; exit\n',
    );
    await terminal.exited;
    expect(home.read('out')).toBe(`${own.KEY},,${hasRead}\n${shim}\n0\n`);
  },
);
