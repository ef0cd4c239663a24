import type { Warning } from '@slipway/launch';
import type { QueueEntry } from '../records/queue.js';
import type { Observation } from '../transports/transport.js';

/** Whether this prompt would cost someone's half-typed text. A new conversation ends the agent, with all that it has set aside. */
export function waitsForDraft({ draft, turn }: Observation, next?: Pick<QueueEntry, 'fresh'>): boolean {
  return (
    draft !== undefined && next !== undefined && turn !== 'waiting' && (!draft.canMove || Boolean(next.fresh))
  );
}

export const explainDraft = (name: string): string =>
  `a half-typed draft is in the input box of ${name}, and prompts wait until that is sent or cleared`;

export function describeDraft(name: string): Warning {
  return {
    code: 'DRAFT_IN_BOX',
    message: 'Its prompts wait, since a half-typed draft is in its input box',
    hint: `They go on by themselves once that is sent or cleared. \`slipway attach ${name}\` shows it.`,
  };
}
