import { expect, test } from 'vitest';
import { checkPolicy } from '../src/index.js';
import { ModeGuard } from '../src/session/mode-guard.js';

const inAgentMode = (...others: string[]) => ({
  mode: { current: 'agent', choices: ['agent', ...others].map((id) => ({ id, name: id })) },
});

test("Cursor's mode `agent` only edits without asking, and Codex's does everything", () => {
  const cursor = inAgentMode('plan', 'ask');
  expect(checkPolicy(cursor, 'ask')).toMatch(/edits files without asking/);
  expect(new ModeGuard('ask').findCorrection(cursor)).toBeUndefined();
  expect(() => new ModeGuard('reads').findCorrection(cursor)).toThrow(/cannot hold/);
  expect(new ModeGuard('ask').findCorrection(inAgentMode('read-only', 'agent-full-access'))).toBe(
    'read-only',
  );
});
