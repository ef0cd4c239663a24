import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createCatalog, type CustomAgentDefinition } from '../src/index.js';

const catalog = (custom: Record<string, CustomAgentDefinition> = {}) =>
  createCatalog(new Map(Object.entries(custom)));

test('has ten agents, then the custom ones', () => {
  const ids = catalog({ mine: { acp: ['mine'] } }).agents.map(({ id }) => id);
  expect(ids).toEqual([
    'claude',
    'codex',
    'gemini',
    'opencode',
    'goose',
    'amp',
    'copilot',
    'cursor',
    'pi',
    'qwen',
    'mine',
  ]);
});

test('an agent that extends another is a separate account of it', () => {
  expect(
    catalog({ work: { extends: 'claude' }, night: { extends: 'work', command: ['/opt/claude'] } }).get(
      'night',
    ),
  ).toMatchObject({
    family: 'claude',
    command: ['/opt/claude'],
    acp: ['claude-agent-acp'],
    configVariable: 'CLAUDE_CONFIG_DIR',
    separateAccount: true,
  });
});

test('a built-in id can be given another program, which its ACP mode follows', () => {
  const gemini = catalog({ gemini: { command: ['/opt/gemini'] } }).get('gemini');
  expect([gemini.acp, gemini.separateAccount, gemini.install?.command]).toEqual([
    ['/opt/gemini', '--acp'],
    undefined,
    undefined,
  ]);
});

test('a broken definition spoils no other', () => {
  const { agents, broken } = catalog({ a: { extends: 'b' }, b: { extends: 'a' }, c: { extends: 'nope' } });
  expect(agents).toHaveLength(10);
  expect(broken.get('a')?.message).toBe('Agents extend each other in a circle: a > b > a');
  expect(broken.get('c')?.message).toBe('c extends "nope", which is no agent');
});

test.for([
  ['cluade', 'Did you mean claude? '],
  ['Codex', 'Did you mean codex? '],
  ['claude-code', 'Did you mean claude? '],
  ['constructor', 'The agents'],
] as const)('%s is unknown', ([id, hint]) => {
  expect(() => catalog().get(id)).toThrow(
    expect.objectContaining({ code: 'UNKNOWN_AGENT', hint: expect.stringContaining(hint) }),
  );
});

test("every agent's folder is on the list", () => {
  const folders = readdirSync(new URL('../src/agents', import.meta.url)).filter(
    (name) => !name.includes('.'),
  );
  expect(
    catalog()
      .agents.map(({ id }) => id)
      .toSorted(),
  ).toEqual(folders.toSorted());
});
