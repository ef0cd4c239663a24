import { advise } from '@slipway/errors';
import {
  GROUPINGS,
  selectHistory,
  sumUsage,
  toLogEntry,
  type History,
  type HistoryOptions,
  type LogEntry,
  type UsageGroup,
  type UsageOptions,
} from '@slipway/history';
import { ENDING_DUE_MS, findPrompt, inPhase, lastAttempt, reportOn } from '@slipway/prompt-queue';
import {
  describeRunEnd,
  observeRecord,
  observeSession,
  reconcileQueue,
  recoverSubmissions,
  redactorFor,
  type Context,
} from '@slipway/session-core';
import {
  findRecord,
  listNames,
  loadText,
  readActiveQueue,
  readQueue,
  SessionError,
} from '@slipway/session-store';
import { parseDuration } from '@slipway/time';
import { Survey, type Observation } from '@slipway/transports';
import pLimit from 'p-limit';
import { readTurnTexts } from './conversation.js';

// A submission that takes longer than this has lost its sender.
const SENDER_DUE_MS = 30_000;

export async function readHistory(context: Context, options: HistoryOptions = {}): Promise<History> {
  const since = parseSince(options.since ?? 0, context.now());
  const { names, unwritten } = await catchUpWith(context, options.session);
  return options.id === undefined
    ? selectHistory(context.history, { ...options, since }, unwritten)
    : readOneTurn(context, options.id, names, unwritten);
}

export async function readUsage(
  context: Context,
  options: UsageOptions = {},
): Promise<{ groups: UsageGroup[] }> {
  const since = parseSince(options.since ?? 0, context.now());
  if (!GROUPINGS.includes(options.by ?? 'session'))
    throw new SessionError(
      'INVALID_INPUT',
      `Turns cannot be grouped by ${options.by}`,
      `Use ${GROUPINGS.join(', ')}.`,
    );
  await catchUpWith(context, options.session);
  return { groups: sumUsage(context.history, { ...options, since }) };
}

/** With one session, or with all. The names include those that have only a history. */
async function catchUpWith(
  context: Context,
  session?: string,
): Promise<{ names: Set<string>; unwritten: LogEntry[] }> {
  const isWanted = (name: string): boolean => (session ?? name) === name;
  const existing = (await listNames(context)).filter(isWanted);
  const unwritten = await findUnwritten(context, existing);
  const names = new Set([
    ...existing,
    ...context.history
      .list()
      .map(({ name }) => name)
      .filter(isWanted),
  ]);
  if (session === undefined || names.size > 0) return { names, unwritten };
  throw new SessionError(
    'NO_SUCH_SESSION',
    `There is no session called ${session}, and no history of one`,
    advise`${{ action: 'show-history' }} covers all of them.`,
  );
}

/** With the whole prompt and reply, as far as the queue or the conversation still has them. */
async function readOneTurn(
  context: Context,
  id: string,
  names: Set<string>,
  unwritten: readonly LogEntry[],
): Promise<History> {
  for (const name of names) {
    const record = await findRecord(context, name).catch(() => undefined);
    const prompt = record && findPrompt(await readQueue(context, name), id);
    const redact = record ? (await redactorFor(context, record)).text : String;
    const waiting =
      prompt && prompt.phase !== 'done'
        ? [toLogEntry(record, { type: 'turn', turn: reportOn(prompt) }, redact)]
        : [];
    const entries = [...unwritten, ...waiting, ...context.history.readBackwards(name)];
    const { turn } = entries.find((entry) => entry.turn?.id === id && entry.turn.session === name) ?? {};
    if (!turn) continue;
    if (!prompt) return { turns: [turn], events: [] };
    const recorded = await readTurnTexts(context, record, prompt, { withPrompt: true });
    const text = (await loadText(context, name, prompt)) ?? recorded.prompt ?? turn.text;
    return {
      turns: [{ ...turn, text: redact(text), reply: redact(recorded.reply) || turn.reply }],
      events: [],
    };
  }
  throw new SessionError(
    'INVALID_INPUT',
    `The history has no prompt with the id ${id}`,
    advise`${{ action: 'show-history' }} gives the ids.`,
  );
}

export function parseSince(since: string | number, now: number): number {
  if (typeof since === 'number') return since;
  // A bare date would be read as UTC.
  const time = /^\d{4}-\d\d-\d\d/.test(since)
    ? Date.parse(since.length === 10 ? `${since}T00:00` : since)
    : now - (parseDuration(since) ?? Number.NaN);
  if (!Number.isNaN(time)) return time;
  throw new SessionError(
    'INVALID_INPUT',
    `"${since}" is neither a duration nor a time`,
    'Write it as 30m, 12h, 2d or 2026-03-01T08:00.',
  );
}

/** Catches up with each session, and gives what is still going on. One that is damaged keeps the history that it has. */
async function findUnwritten(context: Context, names: readonly string[]): Promise<LogEntry[]> {
  const limit = pLimit(100);
  const records = await limit.map(names, (name) => findRecord(context, name).catch(() => undefined));
  const survey = new Survey({ isOfAll: true, beganAt: context.now() });
  const lists = await limit.map(records, async (record) =>
    record
      ? observeRecord(context, record, survey)
          .then((observation) => describeOngoing(context, observation))
          .catch(() => [])
      : [],
  );
  return lists.flat();
}

async function describeOngoing(context: Context, observation: Observation): Promise<LogEntry[]> {
  const { record } = observation;
  const { name } = record;
  const [submitting] = inPhase(await readActiveQueue(context, name), 'submitting');
  if (submitting && context.now() - (lastAttempt(submitting)?.at ?? 0) > SENDER_DUE_MS)
    await context.withSessionLock(name, async () =>
      recoverSubmissions(context, await observeSession(context, name)),
    );
  let state = await reconcileQueue(context, observation);
  if (state.turn?.idleAt !== undefined) {
    await context.pause(ENDING_DUE_MS);
    state = await reconcileQueue(context, await observeSession(context, name));
  }

  const { turn, cursor, conversationId: id } = state;
  const conversation = id && cursor ? { id, file: cursor.file } : undefined;
  const open = inPhase(state, 'running', 'delivered', 'checking');
  const redact = open.length > 0 ? (await redactorFor(context, record)).text : String;
  return [
    ...describeRunEnd(observation),
    ...open.map((prompt) => {
      const progress = prompt.phase === 'running' && { reply: turn?.reply || undefined, conversation };
      return toLogEntry(
        record,
        { type: 'turn', turn: { ...reportOn(prompt), ...prompt.details, ...progress } },
        redact,
      );
    }),
  ];
}
