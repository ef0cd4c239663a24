import { statSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { Context } from '../../src/context.js';
import { eventEntry } from '../../src/history/entries.js';
import { appendToLog, readLogBackwards } from '../../src/history/log.js';
import { createTransports } from '../../src/transports/transport.js';

test('writers that find the history full together keep its archive', async () => {
  const home = scratch({ '.slipway/state/history/a.jsonl': '\n'.padStart(5 * 1024 * 1024) });
  const context = new Context({ env: home.env }, createTransports);
  await Promise.all([1, 2, 3].map((at) => appendToLog(context, 'a', [eventEntry('a', 'started', '', at)])));
  expect(statSync(home.path('.slipway/state/history/a.1.jsonl')).size).toBeGreaterThanOrEqual(
    5 * 1024 * 1024,
  );
  expect([...readLogBackwards(context, 'a')]).toHaveLength(3);
});
