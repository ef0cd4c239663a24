import type { Cursor, SessionStatus } from '@slipway/sessions';
import type { BridgeSessions } from '@slipway/slack-bridge';
import type { Services } from '../services.js';

export function forBridge({ sessions }: Services): BridgeSessions<Cursor> {
  let latest: readonly SessionStatus[] = [];

  const statusOf = (name: string): SessionStatus | undefined => latest.find((status) => status.name === name);

  return {
    async list() {
      latest = await sessions.list({ quick: true });
      return latest;
    },
    receipts: sessions.receipts,
    interrupt: sessions.interrupt,
    answer: (name, given, options) => sessions.answer(name, given, { ...options, source: 'slack' }),
    takesAttachments: true,
    send(name, text, { id, attachments }) {
      const { state } = statusOf(name) ?? {};
      // It is about to be restored. And no wait for one that is starting, since a `stop` may be behind this.
      return sessions.send(name, text, {
        id,
        attachments,
        source: 'slack',
        hold: state === 'lost' || state === 'unknown',
        timeoutMs: 0,
      });
    },
    conversation: (name, after) =>
      after === 'end'
        ? sessions.conversation(name, undefined, { quick: true, tailBytes: 0 })
        : sessions.conversation(name, after, { quick: true }),
  };
}
