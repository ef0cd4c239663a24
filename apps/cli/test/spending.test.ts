import { scriptedAgent } from '@slipway/testkit';
import { test } from 'vitest';
import { sessionHome } from './session-home.js';

test('spending is summed, a budget holds the queue, and what is not reported is never 0', async (context) => {
  const { cli, out, json, expect } = sessionHome(context, { agents: { x: { acp: scriptedAgent() } } });
  expect((await cli('start x --name a --max-tokens 2m')).stderr).toMatch(
    /tokens that x spends.*--max-tokens/s,
  );
  expect((await cli('start x --name a --daily-tokens 1,5m')).stderr).toContain(
    '"1,5m" is no number of tokens',
  );
  await Promise.all([cli('start x --name a --daily-tokens 2.5k'), cli('start x --name b')]);
  await Promise.all([cli('send a --wait', 'spend 1000'), cli('send b --wait hello')]);
  await cli('send a --wait', 'spend 2000');
  expect(await out('send a hello')).toMatch(/^queued.*held \(budget\).*3,022 of 2,500/);
  await cli('queue resume a');
  await cli('wait a');

  expect(await json('usage --since 1h')).toEqual({
    groups: [
      { name: 'a', turns: 3, tokens: { input: 3000, output: 2, cached: 20 }, cost: 3, unreported: 1 },
      { name: 'b', turns: 1, unreported: 1 },
    ],
  });
  expect(await json('usage --by agent')).toMatchObject({ groups: [{ name: 'x', turns: 4 }] });
  expect(await out('usage b --by source')).toMatch(/\ncli +1 +not reported +not reported\n$/);
  expect(await out('history')).toMatch(/^4 turns in 2 sessions: 4 ended; 3k tokens, \$3\.00\.\n/);
});
