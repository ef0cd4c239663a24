import { symlinkSync, chmodSync } from 'node:fs';
import type { CheckResult } from '@slipway/doctor';
import { scratch, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { runDoctor } from '../src/index.js';

/** A home with one package from npm, and a Node that says it is `node` and otherwise runs scripts as sh does. */
function withPackage(id: string, program: string, script: string, node = '20.19.0', range = '>=22'): Scratch {
  const home = scratch({ '.bash_profile': 'export PATH=~/bin:$PATH' });
  home.script('bin/node', `[ "$1" = --version ] && echo v${node} || exec /bin/sh "$@"`);
  home.write(`lib/node_modules/${id}/package.json`, JSON.stringify({ name: id, engines: { node: range } }));
  const file = home.write(`lib/node_modules/${id}/bin/cli`, script);
  chmodSync(file, 0o755);
  symlinkSync(file, home.path('bin', program));
  return home;
}

const check = async (home: Scratch, id: string, updates = false): Promise<CheckResult | undefined> =>
  (await runDoctor({ cwd: home.home, terminal: false, env: home.env, ids: [id], updates }))[0];

test.for([
  ['/bin/sh', '1.99.0', '20.19.0', undefined],
  ['/bin/sh', '2.0.0', '20.19.0', 'copilot 2.0.0 is a major version past 1.'],
  ['/usr/bin/env node', '1.0.0', '20.19.0', 'copilot needs Node >=22, and gets 20.19.0 from '],
  ['/usr/bin/env node', '1.0.0', '22.0.0', undefined],
] as const)('a program for %s at %s, with Node %s on PATH', async ([interpreter, version, node, warning]) => {
  const home = withPackage('@github/copilot', 'copilot', `#!${interpreter}\necho ${version}`, node);
  expect(await check(home, 'copilot')).toMatchObject(
    warning ? { status: 'warn', summary: expect.stringContaining(warning) } : { status: 'pass' },
  );
});

test('a stub is installed again, with its install script allowed', async () => {
  const id = '@anthropic-ai/claude-code';
  const home = withPackage(id, 'claude', '#!/bin/sh\nexit 1');
  home.script('bin/claude-agent-acp', 'echo 0.1.0');
  expect((await check(home, 'claude'))?.fix?.command).toEqual([
    'npm',
    'install',
    '-g',
    `--allow-scripts=${id}`,
    id,
  ]);
});

test('OpenCode 2 is asked with a server of its own, and updated from its own package', async () => {
  const home = withPackage(
    '@opencode/cli',
    'opencode',
    `#!/bin/sh
case "$*" in
  *--version) echo opencode v2.0.0 ;;
  '--standalone auth list --format json') echo '[{"id":"a","connections":[{"type":"credential"}]}]' ;;
esac`,
  );
  home.script('bin/npm', 'echo 2.1.0');
  expect(await check(home, 'opencode', true)).toMatchObject({
    auth: 'present',
    fix: { command: ['npm', 'install', '-g', '--allow-scripts=@opencode/cli', '@opencode/cli@latest'] },
  });
});

test.runIf(process.platform === 'linux')('on Linux, Homebrew is not advised', async () => {
  expect(JSON.stringify(await check(scratch(), 'goose'))).not.toContain('brew install');
});
