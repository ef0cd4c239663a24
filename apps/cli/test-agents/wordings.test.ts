import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diagnoseFailure } from '@slipway/agents/failures';
import { expect, test } from 'vitest';

test("each opening that the installed Claude Code's SDK lists for a limit is taken for one", () => {
  const file = join(process.env.SLIPWAY_AGENTS_BIN ?? '', '../@anthropic-ai/claude-agent-sdk/sdk.d.ts');
  const lists = readFileSync(file, 'utf8').match(/(?<=_LIMIT(_ERROR)?_PREFIXES: readonly \[).*/g) ?? [];
  const openings = [...lists.join().matchAll(/(["'])(.*?)\1/g)].map(([, , text]) => text ?? '');
  expect(openings.length).toBeGreaterThan(10);
  expect(openings.filter((text) => diagnoseFailure(text, 0).cause !== 'limit')).toEqual([]);
});
