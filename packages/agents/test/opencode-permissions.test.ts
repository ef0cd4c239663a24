import { expect, test } from 'vitest';
import { askBefore } from '../src/agents/opencode/permissions.js';

test.for<[Parameters<typeof askBefore>[1], Record<string, string>]>([
  [{}, { '*': 'ask' }],
  [{ bash: 'allow' }, { '*': 'ask' }],
  [{ '*': 'deny' }, { '*': 'deny' }],
  [{ bash: { 'rm *': 'deny', 'rm -i *': 'allow' } }, { '*': 'ask', 'rm *': 'deny', 'rm -i *': 'ask' }],
])("with the user's rules %j, bash asks unless they deny", ([own, expected]) => {
  expect(JSON.stringify(askBefore(['bash'], own))).toBe(
    JSON.stringify({ ...own, 'bash *': expected, 'task *': 'deny' }),
  );
});
