import {
  isCommand,
  cutExcerpt,
  digestOf,
  queueStateSchema,
  type Prompt,
  type QueueState,
} from '@slipway/prompt-queue';
import type { RecordFormat } from '@slipway/store';
import * as z from 'zod/mini';

// Built when it is needed, which is once in a queue's life.
const format2 = z.lazy(() => {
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
  return z.object({
    entries: z.array(entry),
    receipts: z.array(receipt),
    kept: z.optional(z.array(entry)),
    hold: z.optional(z.unknown()),
    ledger: z.optional(z.looseObject({ open: z.optional(open) })),
  });
});
type Format2 = z.infer<typeof format2>;

const checked = new WeakSet<object>();
const hasPrompts = (data: unknown): data is { prompts: (Prompt | null)[] } =>
  Array.isArray((data as Partial<QueueState> | null)?.prompts);

/** A queue keeps hundreds of finished prompts, so those that a change has left alone are not checked again. */
function parseQueue(data: unknown): QueueState {
  const prompts = hasPrompts(data) ? data.prompts : [];
  const firstNew = prompts.findIndex((prompt) => !prompt || !checked.has(prompt));
  const known = prompts.slice(0, firstNew === -1 ? undefined : firstNew) as Prompt[];
  const state = queueStateSchema.parse(
    known.length > 0 ? { ...(data as object), prompts: prompts.slice(known.length) } : data,
  );
  for (const prompt of state.prompts) checked.add(prompt);
  return { ...state, prompts: [...known, ...state.prompts] };
}

export const QUEUE_FORMAT: RecordFormat<QueueState> = {
  version: 3,
  schema: { parse: parseQueue },
  isImmutable: true,
  migrations: { 1: (data) => data, 2: (data) => fromFormat2(format2.parse(data)) },
};

/** Reads a queue without the prompts that are done. */
export const ACTIVE_QUEUE_FORMAT: RecordFormat<QueueState> = {
  ...QUEUE_FORMAT,
  schema: {
    parse: (data) =>
      queueStateSchema.parse(
        hasPrompts(data)
          ? { ...data, prompts: data.prompts.filter((prompt) => prompt?.phase !== 'done') }
          : data,
      ),
  },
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
}: Format2['entries'][number]): Record<string, unknown> {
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
