import type { Cursor, SessionStatus } from '@slipway/sessions';
import type { BridgeSessions } from '@slipway/slack-bridge';
import type { Services } from '../services.js';

type Redact = (text: string) => string;

export function forBridge({ sessions, resolver }: Services): BridgeSessions<Cursor> {
  let latest: readonly SessionStatus[] = [];
  const redactors = new Map<string, { run: string; redact: Promise<Redact> }>();
  const statusOf = (name: string): SessionStatus | undefined => latest.find((status) => status.name === name);

  // A channel is read by many, so hide all that the agent was given: also what a command or a start-up file gave.
  function redactorOf({ name, agent, cwd, startedAt: run }: SessionStatus): Promise<Redact> {
    const known = redactors.get(name);
    if (known?.run === run) return known.redact;
    const redact = resolver({ cwd, commandTimeoutMs: 10_000 })
      .then(({ resolve }) => resolve({ agent, unattended: true }).catch(() => resolve({ git: false })))
      .then(
        (resolution) => resolution.redact,
        (): Redact => (text) => text,
      );
    redactors.set(name, { run, redact });
    return redact;
  }

  return {
    async list() {
      latest = await sessions.list({ quick: true });
      return latest;
    },
    receipts: sessions.receipts,
    interrupt: sessions.interrupt,
    answer: sessions.answer,
    send(name, text, { id }) {
      const { state } = statusOf(name) ?? {};
      // It is about to be restored. And no wait for one that is starting, since a `stop` may be behind this.
      return sessions.send(name, text, {
        id,
        source: 'slack',
        hold: state === 'lost' || state === 'unknown',
        timeoutMs: 0,
      });
    },
    async conversation(name, after) {
      const batch = await (after === 'end'
        ? sessions.conversation(name, undefined, { quick: true, tailBytes: 0 })
        : sessions.conversation(name, after, { quick: true }));
      const status = statusOf(name);
      if (!status || batch.events.length === 0) return batch;
      const redact = await redactorOf(status);
      return {
        ...batch,
        events: batch.events.map((event) =>
          'text' in event ? { ...event, text: redact(event.text) } : event,
        ),
      };
    },
  };
}
