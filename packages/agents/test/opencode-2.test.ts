import fc from 'fast-check';
import { expect, test } from 'vitest';
import { askUnlessHarmless, type Rule } from '../src/agents/opencode/permissions-2.js';
import { matches } from '../src/agents/opencode/wildcard.js';
import { createCatalog } from '../src/index.js';

const opencode = createCatalog().get('opencode');
const answering =
  (version: string, answers: Record<string, unknown> = {}) =>
  async (args: readonly string[]) => ({
    exitCode: 0,
    stdout: args[0] === '--version' ? version : JSON.stringify(answers[args.slice(0, 2).join(' ')]),
    stderr: '',
  });

test.for([
  ['1.19.5', '', []],
  ['opencode v2.2.5', '', ['--standalone']],
  ['opencode v2.2.5', 'run hi', ['--standalone']],
  ['opencode v2.2.5', 'auth login', ['--standalone']],
  ['opencode v2.2.5', 'acp', []],
  ['opencode v2.2.5', 'service stop', []],
  ['opencode v2.2.5', 'run --standalone hi', []],
] as const)('%s with "%s" gets the flags %j', async ([version, line, flags]) => {
  const told = await opencode.planStart?.({
    args: line.split(' '),
    isChosen: () => false,
    run: answering(version),
  });
  expect(told?.args ?? []).toEqual(flags);
});

test.for([
  ['acp', 'anthropic', 1],
  ['acp', 'openai', 0],
  ['auth logout', 'anthropic', 0],
] as const)("for %s, a login for %s gives a row's key %i conflicts", async ([line, integrationID, count]) => {
  const told = await opencode.planStart?.({
    args: line.split(' '),
    isChosen: (name) => name === 'ANTHROPIC_API_KEY',
    run: answering('2.2.5', { 'auth export': [{ integrationID }] }),
  });
  expect(told?.conflicts).toHaveLength(count);
});

test("asking keeps an agent's settings that are in version 1's form", async () => {
  const vars = await opencode.planAskFirst?.({
    env: { OPENCODE_CONFIG_CONTENT: '{"agent":{"build":{"steps":7}}}' },
    parseJson: (text) => JSON.parse(text ?? ''),
    run: answering('2.2.5', {
      'debug agents': [{ id: 'build', permissions: [] }],
      'debug config': [{ type: 'document', info: { agents: { build: { steps: 7 } } } }],
    }),
  });
  expect(JSON.parse(vars?.OPENCODE_CONFIG_CONTENT ?? '').agents.build.steps).toBe(7);
});

test('whatever the rules, a denial stays, reading is as it was, and all else asks', () => {
  const rule = fc.record({
    action: fc.constantFrom('*', 'shell', 'read', 'files_*', 're*'),
    resource: fc.constantFrom('*', 'a*', 'ab'),
    effect: fc.constantFrom('allow', 'ask', 'deny'),
  });
  fc.assert(
    fc.property(
      fc.array(rule),
      fc.constantFrom('shell', 'read', 'files_touch'),
      fc.constantFrom('ab', 'ac', 'x'),
      (rules, action, resource) => {
        const decide = (list: Rule[]): string =>
          list.findLast((item) => matches(item.action, action) && matches(item.resource, resource))?.effect ??
          'ask';
        const before = decide(rules);
        expect(decide([...rules, ...askUnlessHarmless(rules)])).toBe(
          before === 'allow' && action !== 'read' ? 'ask' : before,
        );
      },
    ),
  );
});
