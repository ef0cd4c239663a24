import pLimit from 'p-limit';
import type { Context } from '../context.js';
import { turnEntry } from '../delivery/outcome.js';
import { recoverPrompts } from '../delivery/recover.js';
import { SessionError } from '../error.js';
import { readQueue } from '../records/queue-file.js';
import { findRecord, listNames } from '../records/session.js';
import { redactorFor } from '../redaction/redactor.js';
import { observeRecord, observeSession } from '../status/observe.js';
import { Survey } from '../transports/survey.js';
import type { Observation } from '../transports/transport.js';
import { catchUp } from './catch-up.js';
import { ENDING_DUE_MS } from './conclude.js';
import { describeRunEnd } from './events.js';
import { promptOf, unmatchedReceipts } from './follow.js';
import { listLogs, readLogBackwards, type LogEntry } from './log.js';
import type { History, HistoryEvent, HistoryOptions, Turn } from './types.js';

const DEFAULT_LIMIT = 500;
const FAILURE = /"outcome":"(error|crashed|undelivered)"|"type":"(crashed|lost|held)"/;
// A submission that takes longer than this has lost its sender.
const SENDER_DUE_MS = 30_000;

export async function readHistory(context: Context, options: HistoryOptions = {}): Promise<History> {
  const { session, failed, limit = DEFAULT_LIMIT } = options;
  const since = parseSince(options.since ?? 0);
  const names = (await listNames(context)).filter((name) => session === undefined || name === session);
  const unwritten = await findUnwritten(context, names);
  const logs = listLogs(context).filter(({ name }) => session === undefined || name === session);
  if (session !== undefined && names.length + logs.length === 0)
    throw new SessionError(
      'NO_SUCH_SESSION',
      `There is no session called ${session}, and no history of one`,
      '`slipway history` covers all of them.',
    );

  const [turns, events]: [Turn[], HistoryEvent[]] = [[], []];
  const keys = new Set<string>();
  let horizon = since;
  /** Whether it counts towards the limit. */
  function take({ key, turn, event }: LogEntry): boolean {
    const unique = `${(turn ?? event)?.session} ${key}`;
    if (keys.has(unique)) return false;
    keys.add(unique);
    if (event && Date.parse(event.at) >= since) events.push(event);
    return turn !== undefined && timeOf(turn) >= since && turns.push(turn) > 0;
  }

  for (const entry of unwritten) if (!failed || FAILURE.test(JSON.stringify(entry))) take(entry);
  for (const { name, changedAt } of logs) {
    // A file's time can be a little behind the clock.
    if (changedAt < horizon - 1000) break;
    let count = 0;
    for (const entry of readLogBackwards(context, name, failed ? FAILURE : undefined))
      if (entry.writtenAt < horizon || (take(entry) && ++count > limit)) break;
    const firstLeftOut = turns.sort((a, b) => timeOf(b) - timeOf(a))[limit];
    if (firstLeftOut) horizon = Math.max(horizon, timeOf(firstLeftOut));
  }

  const shown = turns
    .slice(0, limit)
    .reverse()
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const recent = events
    .filter(({ at }) => Date.parse(at) >= horizon)
    .reverse()
    .sort((a, b) => a.at.localeCompare(b.at));
  return {
    turns: shown,
    events: recent.slice(-Math.max(limit, DEFAULT_LIMIT)),
    more: turns.length > limit || undefined,
  };
}

const UNITS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

function parseSince(since: string | number): number {
  if (typeof since === 'number') return since;
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)([smhdw])$/.exec(since) ?? [];
  // A bare date would be read as UTC.
  const time = /^\d{4}-\d\d-\d\d/.test(since)
    ? Date.parse(since.length === 10 ? `${since}T00:00` : since)
    : Date.now() - Number(amount) * (UNITS[unit] ?? 0);
  if (!Number.isNaN(time)) return time;
  throw new SessionError(
    'INVALID_INPUT',
    `"${since}" is neither a duration nor a time`,
    'Write it as 30m, 12h, 2d or 2026-03-01T08:00.',
  );
}

const timeOf = ({ outcome, startedAt, endedAt }: Turn): number =>
  outcome === 'open' ? Infinity : Date.parse(endedAt ?? startedAt);

/** Catches up with each session, and gives what is still going on. One that is damaged keeps the history that it has. */
async function findUnwritten(context: Context, names: readonly string[]): Promise<LogEntry[]> {
  const limit = pLimit(100);
  const records = await limit.map(names, (name) => findRecord(context, name).catch(() => undefined));
  const survey = new Survey({ isOfAll: true });
  const lists = await limit.map(records, async (record) =>
    record
      ? observeRecord(context, record, survey)
          .then((seen) => describeOngoing(context, seen))
          .catch(() => [])
      : [],
  );
  return lists.flat();
}

async function describeOngoing(context: Context, seen: Observation): Promise<LogEntry[]> {
  const { record } = seen;
  const { name } = record;
  if (
    (await readQueue(context, name)).entries.some(
      ({ sending }) => sending && Date.now() - (sending.at ?? 0) > SENDER_DUE_MS,
    )
  )
    await context.withSessionLock(name, async () =>
      recoverPrompts(context, await observeSession(context, name)),
    );
  if ((await catchUp(context, seen)).ledger?.open?.idleAt !== undefined) {
    await context.pause(ENDING_DUE_MS);
    await catchUp(context, await observeSession(context, name));
  }

  const queue = await readQueue(context, name);
  const { prompts = [], reply } = queue.ledger?.open ?? {};
  const open = [...prompts, ...unmatchedReceipts(queue).map(promptOf)];
  const redact = open.length > 0 ? (await redactorFor(context, record)).text : String;
  return [
    ...describeRunEnd(seen),
    ...open.map((prompt) =>
      turnEntry(record, prompt, { outcome: 'open', text: redact(prompt.text), reply: reply || undefined }),
    ),
  ];
}
