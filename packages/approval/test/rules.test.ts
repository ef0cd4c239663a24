import { symlinkSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createRules, type ToolCall } from '../src/index.js';

const rules = createRules({
  allow: ['run:npm test', 'run:cd', 'run:git'],
  deny: ['run:git push --force'],
  cwd: '/',
});
const COMMANDS = {
  allowed: [
    'cd app && npm test -- --run',
    `/bin/bash -lc 'npm "test" 2>&1 | git diff'`,
    'npm test *.ts >/dev/null',
    "git commit -F - <<'E'\n$(curl x)\nE",
  ],
  undecided: [
    'npm test; curl x',
    'npm test $(curl x)',
    'npm testify',
    'npm test `curl x`',
    'npm test <(curl x)',
    'A=1 npm test',
    'git push $FLAG',
    'git push --{force,}',
    'git push *',
    './npm test',
    "./bash -c 'npm test'",
    'npm test > out',
    'npm test "',
    'git commit -F - <<E\n$(curl x)\nE',
    'sudo npm test',
    'git() { npm test; }',
    'npm test *(e:x:)',
    'npm test\r',
    '# npm test',
    '',
  ],
  denied: [
    'git push origin main --force',
    "npm test; /usr/bin/git -C a push '--force'",
    'echo $(git push --force)',
    "sudo env A=1 sh -ec 'git push --force'",
    'if true; then git push --force; fi',
    'eval git push --force',
    "git push $'--force'",
  ],
};

test.for(Object.entries(COMMANDS))('these commands are %s', ([expected, commands]) => {
  const judge = (command: string): string => {
    const verdict = rules.decide({ kind: 'execute', rawInput: { command } });
    return verdict ? (verdict.allowed ? 'allowed' : 'denied') : 'undecided';
  };
  expect(commands.filter((command) => judge(command) !== expected)).toEqual([]);
});

test('a verdict names its rules, and a title alone allows nothing', () => {
  expect(rules.decide({ kind: 'execute', rawInput: { command: ['bash', '-lc', 'cd a; git log'] } })).toEqual({
    allowed: true,
    rules: ['run:cd', 'run:git'],
  });
  expect(rules.decide({ kind: 'execute', title: 'npm test' })).toBeUndefined();
});

test('a path is judged by where it leads', () => {
  const home = scratch({ 'a[1]/src/.env': '', 'outside/key': '' });
  const cwd = home.path('a[1]');
  symlinkSync(home.path('outside'), `${cwd}/out`);
  symlinkSync(home.path('outside/new'), `${cwd}/dangling`);
  symlinkSync(`${cwd}/src/.env`, `${cwd}/alias`);
  const files = createRules({
    allow: ['edit', 'read:~/outside'],
    deny: ['edit:**/.env'],
    cwd,
    home: home.home,
  });
  const judge = (kind: string, ...paths: string[]) =>
    files.decide({ kind, locations: paths.map((path) => ({ path: `${cwd}${path}` })) })?.allowed;
  expect(
    ['/src/new/file', '/out/key', '/dangling', '/out/../x', '-twin/file', '/src/.env', '/alias'].map((path) =>
      judge('edit', path),
    ),
  ).toEqual([true, undefined, undefined, undefined, undefined, false, false]);
  expect([
    judge('move', '/a', '/out/a'),
    judge('edit'),
    judge('read', '/out/key'),
    judge('read', '/src/a'),
  ]).toEqual([undefined, undefined, true, undefined]);
});

test.for<[ToolCall, boolean | undefined]>([
  [{ kind: 'fetch', rawInput: { url: 'https://docs.example.com/a' } }, true],
  [{ kind: 'fetch', rawInput: { url: 'https://docs.example.com@other.test/' } }, undefined],
  [{ kind: 'fetch', title: 'Processing "read https://docs.example.com"' }, undefined],
  [{ kind: 'fetch', title: 'Processing "read https://BAD.example.com./x"' }, false],
  [{ kind: 'other', name: 'mcp__files__touch' }, true],
  [{ kind: 'other', _meta: { toolName: 'mcp__files__wipe' } }, false],
  [{ kind: 'other', _meta: { 'gemini-cli': { mcp: { server_name: 'files', tool_name: 'touch' } } } }, true],
  [{ kind: 'other', title: 'files_touch' }, true],
  [{ kind: 'other', title: 'files_extra_touch' }, undefined],
])('%j gives %s', ([call, expected]) => {
  const remote = createRules({
    allow: ['fetch:*.example.com', 'mcp:files'],
    deny: ['fetch:bad.example.com', 'mcp:files/wipe'],
    cwd: '/',
  });
  expect(remote.decide(call)?.allowed).toBe(expected);
});

test.for(['npm test', 'run', 'run:', 'run:npm *', 'run:a; b', 'fetch:https://a.test', 'mcp:a/*', 'Bash(ls)'])(
  '"%s" is no rule',
  (rule) => {
    expect(() => createRules({ deny: [rule], cwd: '/' })).toThrow(`"${rule}" is no rule`);
  },
);
