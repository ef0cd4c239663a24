import { existsSync } from 'node:fs';
import { bundleInto, need, recorded, run, scratch, scriptedAgent } from '@slipway/testkit';
import { expect, test } from 'vitest';

const program = { contents: "import './src/main.ts';", resolveDir: `${import.meta.dirname}/..` };

test.for([
  ['esbuild', 'cjs'],
  ['esbuild', 'esm'],
  ['vite', 'cjs'],
  ['vite', 'esm'],
] as const)(
  'bundled by %s as %s and run by a stand-in for Electron, it holds a session whose queue drains',
  async ([bundler, format], context) => {
    need(context, 'tmux');
    const home = scratch({ '.bash_profile': 'PATH=$HOME/bin:$PATH' });
    const agents = { scripted: { acp: scriptedAgent('records') }, out: { acp: scriptedAgent('logged-out') } };
    home.write('.example-app/preferences.json', JSON.stringify({ agents }));
    // As Electron does, it opens the app again unless it is told to act as Node.
    const electron = home.script(
      'electron',
      `[ "$ELECTRON_RUN_AS_NODE" = 1 ] && exec ${process.execPath} "$@"; touch ${home.path('opened-again')}`,
    );
    const app = [
      process.execPath,
      '--require',
      home.write('preload.cjs', `process.execPath = '${electron}';`),
      await bundleInto(home, format, program, bundler),
    ];

    expect(await run(home, [...app, 'out'])).toMatchObject({
      stderr: expect.stringMatching(/Use the agent's login.*\nFix: \{"action":"login","agent":"out"\}/),
      exitCode: 1,
    });
    const { stdout, stderr } = await run(home, [
      ...app,
      'scripted',
      'env ELECTRON_RUN_AS_NODE',
      'split HOME 3000',
      'last',
    ]);
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(
        /^PATH begins with \S+\/bin, from the layer login-shell\.\n.*: pass[^]*Reply: unset\n.*\nReceipt: queued\n$/,
      ),
      '',
    ]);
    await expect.poll(() => recorded(home, 'helper').at(-1)).toBe('last');
    expect(['opened-again', '.slipway'].filter((name) => existsSync(home.path(name)))).toEqual([]);
  },
);
