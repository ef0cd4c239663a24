import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { runNotifyCommand, type Notice, type NotifySettings } from '../src/index.js';

function setUp(preferences: NotifySettings['preferences']) {
  const home = scratch();
  const resolve: NotifySettings['resolve'] = async ({ overrides }) => ({
    env: overrides,
    cwd: home.home,
    redact: (text) => text.replace('made-up', '[redacted]'),
  });
  const notify = (type: Notice['type'], more?: Partial<Notice>) =>
    runNotifyCommand({ preferences, resolve }, { type, session: 'a', message: '$(exit) "it"', ...more });
  return { home, notify };
}

test('the command gets the notices that it wants, as variables', async () => {
  const { home, notify } = setUp({
    notify: 'echo "$SLIPWAY_EVENT $SLIPWAY_SESSION $SLIPWAY_MESSAGE$SLIPWAY_COMMAND" >> got',
  });
  expect([await notify('crashed'), await notify('turn-ended')]).toEqual([true, false]);
  expect(home.read('got')).toBe('crashed a $(exit) "it"\n');
});

test("a stall is a usual event, and a turn's notice has its id, outcome and cause", async () => {
  const { home, notify } = setUp({ notify: 'echo "$SLIPWAY_TURN $SLIPWAY_OUTCOME $SLIPWAY_CAUSE" > got' });
  expect(await notify('stalled', { turnId: 'p', outcome: 'cut-off', cause: 'tokens' })).toBe(true);
  expect(home.read('got')).toBe('p cut-off tokens\n');
});

test('a failure quotes its last line, without secrets', async () => {
  const { notify } = setUp({ notify: 'echo bad made-up >&2; exit 4', notifyOn: ['turn-ended'] });
  await expect(notify('turn-ended')).rejects.toThrow('status 4: bad [redacted]');
});
