import { isCommand, cutExcerpt, digestOf, queueStateSchema, type QueueState } from '@slipway/prompt-queue';
import type { RecordFormat } from '@slipway/store';
import * as z from 'zod/mini';

const text = z.string();
const [maybeText, maybeCount] = [z.optional(text), z.optional(z.number())];
const entry = z.looseObject({
  id: text,
  excerpt: maybeText,
  attempt: maybeCount,
  sending: z.optional(z.looseObject({})),
});
const receipt = z.looseObject({
  id: text,
  attempt: maybeCount,
  pending: z.optional(z.looseObject({ text })),
});
const open = z.looseObject({ prompts: z.array(receipt), error: maybeText });

/** As far as the migration looks. The result is checked as a whole. */
const format2 = z.object({
  entries: z.array(entry),
  receipts: z.array(receipt),
  kept: z.optional(z.array(entry)),
  hold: z.optional(z.unknown()),
  ledger: z.optional(z.looseObject({ open: z.optional(open) })),
});
type Format2 = z.infer<typeof format2>;

export const QUEUE_FORMAT: RecordFormat<QueueState> = {
  version: 3,
  schema: queueStateSchema,
  migrations: { 1: (data) => data, 2: (data) => fromFormat2(format2.parse(data)) },
};

/** Format 2 implies each prompt's phase by the lists that it is in. */
function fromFormat2({ entries, receipts, kept = [], hold, ledger = {} }: Format2): object {
  const { open: turn, isRescued, ...rest } = ledger;
  const running = turn?.prompts ?? [];
  const settled = receipts.map((old, index) => {
    const inTurn = running.find(({ id }) => id === old.id);
    // Format 1 marks no receipt as pending, and its last turn may still be running.
    const isLastOfFormat1 =
      index === receipts.length - 1 && !old.outcome && old.receipt === 'confirmed' && old.after;
    const phase = inTurn ? 'running' : old.pending || isLastOfFormat1 ? 'delivered' : 'done';
    const returning = kept.find(({ id }) => id === old.id);
    const isProvisional = (old.receipt === 'pasted' && old.after !== undefined) || undefined;
    // One that has failed gets its line in the history when that receipt is resolved.
    const isUnlogged = old.receipt === 'failed' && phase === 'delivered';
    return {
      ...(returning && fromEntry(returning)),
      id: old.id,
      source: old.source,
      queuedAt: returning?.queuedAt ?? old.at,
      phase,
      excerpt: old.pending?.text,
      isCommand: old.pending?.isCommand,
      attempts: [
        {
          ...old,
          number: old.attempt ?? 1,
          startedAt: inTurn?.startedAt,
          isProvisional: isProvisional ?? (isUnlogged || undefined),
        },
      ],
    };
  });
  const typed = running
    .filter(({ id }) => !receipts.some((old) => old.id === id))
    .map(({ text: excerpt, startedAt: at, ...old }) => ({
      ...old,
      excerpt,
      phase: 'running',
      isTyped: true,
      queuedAt: at,
      attempts: [{ number: 1, at, receipt: 'confirmed' }],
    }));
  return {
    ...rest,
    prompts: [...settled, ...typed, ...entries.map(fromEntry)],
    turn: turn && {
      ...turn,
      failure: turn.error === undefined ? undefined : { message: turn.error, cause: 'other' },
    },
    hold,
    compactedAfterOverflow: isRescued,
  };
}

function fromEntry({
  attempt = 1,
  sending,
  hasFailed,
  ...old
}: z.infer<typeof entry>): Record<string, unknown> {
  const whole = typeof old.text === 'string' ? old.text : undefined;
  const excerpt = old.excerpt ?? cutExcerpt(whole ?? '');
  // Of the earlier attempts only their number is known, and that they failed.
  const earlier = { number: attempt - 1, at: old.queuedAt, receipt: 'confirmed', outcome: 'error' };
  return {
    ...old,
    phase: sending ? 'submitting' : 'queued',
    excerpt,
    digest: whole && digestOf(whole),
    isCommand: isCommand(excerpt) || (old.raw && excerpt.startsWith('!')) || undefined,
    hasUsedRetry: hasFailed,
    attempts: [
      ...(attempt > 1 ? [earlier] : []),
      ...(sending ? [{ number: attempt, at: 0, ...sending }] : []),
    ],
  };
}
