import { scratch } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findExecutables, isCredentialName, mergeLayers, mergePath, redact } from '../src/index.js';

test('the last layer wins, and what it shadowed is kept', () => {
  const merged = mergeLayers([
    { name: 'a', vars: { X: '1', Y: '1', Z: '1' } },
    { name: 'b', vars: { X: '2', Y: null, Z: undefined } },
    { name: 'c', vars: { X: '' } },
  ]);
  expect(merged.env).toEqual({ X: '', Z: '1' });
  expect(merged.explain('X')?.shadowed).toEqual([
    { layer: 'b', value: '2' },
    { layer: 'a', value: '1' },
  ]);
  expect(merged.explain('Y')).toMatchObject({ layer: 'b', value: null });
  expect(merged.explain('constructor')).toBeUndefined();
});

test('no later mutation changes the result', () => {
  const vars = { X: '1' };
  const merged = mergeLayers([
    { name: 'a', vars },
    { name: 'b', vars },
  ]);
  vars.X = '2';
  expect(merged.env.X).toBe('1');
  for (const part of [merged.env, merged.variables, merged.explain('X'), merged.explain('X')?.shadowed[0]]) {
    expect(() => Object.assign(part ?? {}, { value: 'x' })).toThrow(TypeError);
  }
});

test('__proto__ is a name like any other, and Windows ignores case', () => {
  expect(Object.keys(mergeLayers([{ name: 'a', vars: { ['__proto__']: 'x' } }]).env)).toEqual(['__proto__']);
  const layers = [
    { name: 'a', vars: { Path: '1' } },
    { name: 'b', vars: { PATH: '2' } },
  ];
  expect(mergeLayers(layers, { platform: 'win32' }).env).toEqual({ PATH: '2' });
  expect(mergeLayers(layers, { platform: 'linux' }).env).toEqual({ Path: '1', PATH: '2' });
});

test.for([
  [
    { shims: ['/shim'], inherited: '/venv:/usr/bin:/late', shell: '/nvm:/usr/bin/:/venv' },
    '/shim:/venv:/nvm:/usr/bin/:/late:/floor',
  ],
  [{ inherited: '/only', shell: '/nvm' }, '/only:/nvm:/floor'],
  [{ inherited: ':/bin::', shell: '' }, '/bin:/floor'],
  [{ inherited: 'C:\\A;c:\\a\\', platform: 'win32' }, 'C:\\A;/floor'],
] as const)('PATH merges: %j', ([sources, value]) => {
  expect(mergePath({ platform: 'linux', floor: ['/floor'], ...sources }).value).toBe(value);
});

test('executables are found in order, without folders and plain files', () => {
  const home = scratch({ 'a/tool': '', 'b/tool/file': '' });
  const found = [home.script('c/tool', ''), home.script('d/tool', '')];
  const PATH = ['a', 'b', 'c', 'd', 'c'].map((name) => home.path(name)).join(':');
  expect(findExecutables('tool', { PATH }, '/')).toEqual(found);
  expect(findExecutables('./d/tool', { PATH }, home.home)).toEqual([found[1]]);
});

test.for([
  ['abcdefgh12345678 and', ['abcdefgh12', 'gh12345678'], '[redacted] and'],
  ['{"k":"pass\\"word"} pass%22word', ['pass"word'], '{"k":"[redacted]"} [redacted]'],
  ['line two-of-a-key', ['one-of-a-key\ntwo-of-a-key'], 'line [redacted]'],
  ['exit 1: true', ['1', 'true', ''], 'exit 1: true'],
  ['https://bot:hunter2@host/x sk-ant-0123456789abcdef', [], 'https://bot:[redacted]@host/x [redacted]'],
] as const)('redacts %s', ([text, secrets, result]) => {
  expect(redact(text, secrets)).toBe(result);
});

test('no secret survives redaction', () => {
  fc.assert(
    fc.property(fc.string(), fc.string({ minLength: 11, unit: 'binary' }), (around, secret) => {
      expect(redact(around + secret + around, [secret])).not.toContain(secret);
    }),
    { seed: 1 },
  );
});

test('credential names are told from others', () => {
  const names = [
    'ANTHROPIC_API_KEY',
    'GH_TOKEN',
    'PGPASSWORD',
    'SSH_AUTH_SOCK',
    'MAX_THINKING_TOKENS',
    'TOKEN_FILE',
    'KEYMAP',
    'PATH',
  ];
  expect(names.filter(isCredentialName)).toEqual(names.slice(0, 3));
});
