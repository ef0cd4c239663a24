import { createCatalog } from '@slipway/agents';
import { expect, test } from 'vitest';
import { judgeScreen } from '../src/screen/judge.js';

test('an agent that is still loading is no dialog, until that has taken minutes', () => {
  const screen = { text: '  Qwen Code\n\n  ⠼ Initializing...\n', cursor: { x: 0, y: 3 } };
  const evidence = {
    screen,
    title: '',
    driver: createCatalog().get('qwen').screen,
    wasReady: false,
    quietMs: 0,
  };
  expect(judgeScreen({ ...evidence, ageMs: 40_000 }).turn).toBe('unknown');
  expect(judgeScreen({ ...evidence, ageMs: 200_000 }).turn).toBe('waiting');
});
