import { existsSync } from 'node:fs';
import type { Warning } from '@slipway/launch';
import { locateCheckout } from '@slipway/workspace';
import type { Context } from '../context.js';
import { describeDraft, waitsForDraft } from '../delivery/draft.js';
import { describeHold } from '../delivery/hold.js';
import { catchUp } from '../history/catch-up.js';
import { findStaleness } from './staleness.js';
import { readQueue, readQueueSummary } from '../records/queue-file.js';
import type { SessionRecord } from '../records/session.js';
import { redactorFor } from '../redaction/redactor.js';
import type { SurveyOptions } from '../transports/survey.js';
import type { Observation } from '../transports/transport.js';
import type { Dialog, SessionStatus } from '../types.js';

const LAST_LINES = 10;

/** An observation as callers get it, with its secrets hidden. */
export async function describeSession(
  context: Context,
  seen: Observation,
  { stateOnly }: SurveyOptions = {},
): Promise<SessionStatus> {
  const { record, state, turn, pid, exit } = seen;
  const { name, agent, cwd, conversation } = record;
  const failedStart = state === 'lost' || state === 'exited' ? record.problem : undefined;
  // A report still works on a full disk.
  const summary = await catchUp(context, seen)
    .catch(() => readQueueSummary(context, name))
    .catch(describeFailure);
  const { queued = 0, hold, ledger } = 'queued' in summary ? summary : {};
  const known = failedStart ?? seen.problem;
  const missingFolder = !known || known.code === 'BAD_FOLDER' ? findMissingFolder(record) : undefined;
  const lastLines = exit && (await readLastLines(context, seen));
  const isDraftInWay =
    queued > 0 &&
    seen.draft &&
    turn === 'idle' &&
    waitsForDraft(seen, (await readQueue(context, name)).entries[0]);
  const problem =
    missingFolder ??
    known ??
    findDeniedAccess(lastLines) ??
    (isDraftInWay ? describeDraft(name) : undefined) ??
    ('queued' in summary ? undefined : summary);
  // Supervision needs it only for a hold that a new key would end.
  const staleness =
    seen.isAlive && (!stateOnly || hold?.cause === 'auth') ? await findStaleness(context, record) : undefined;
  return {
    name,
    agent,
    transport: record.transport ?? 'terminal',
    state,
    turn,
    cwd,
    branch: stateOnly ? undefined : locateCheckout(cwd)?.branch,
    createdAt: new Date(record.createdAt).toISOString(),
    startedAt: new Date(record.startedAt).toISOString(),
    queued,
    last: ledger?.last && { ...ledger.last, at: new Date(ledger.last.at).toISOString() },
    held: describeHold(hold),
    context: ledger?.context,
    stale: staleness?.isStale,
    conversationId: conversation?.id,
    lostConversationIds: record.lostConversations,
    pid,
    dialog: await describeDialog(context, seen),
    exit: exit && lastLines && { ...exit, lastLines },
    problem: problem && { ...problem, message: (await redactorFor(context, record)).text(problem.message) },
    blocked: failedStart?.code === 'VALUE_COMMAND_FAILED' || undefined,
    restarts: record.crashes,
  };
}

export function describeFailure(error: unknown): Warning {
  const { code = 'FAILED', message, hint } = error as Error & Partial<Warning>;
  return { code, message, hint };
}

export function findMissingFolder({ name, cwd, worktree }: SessionRecord): Warning | undefined {
  if (existsSync(cwd)) return undefined;
  const remedy = worktree
    ? '`slipway doctor sessions --fix` checks its branch out there again'
    : 'Put the folder back';
  return {
    code: 'BAD_FOLDER',
    message: `Its folder ${cwd} no longer exists`,
    hint: `${remedy}. Then use \`slipway restart ${name}\`.`,
  };
}

function findDeniedAccess(lastLines: readonly string[] = []): Warning | undefined {
  if (process.platform !== 'darwin' || !/operation not permitted/i.test(lastLines.join())) return undefined;
  return {
    code: 'ACCESS_DENIED',
    message: 'It was refused access, and macOS may be keeping tmux out of Documents, Desktop or Downloads',
    hint: '`slipway doctor tmux-access` tests that, and says what to do.',
  };
}

export async function describeDialog(
  context: Context,
  { dialog, record }: Observation,
): Promise<Dialog | undefined> {
  if (!dialog) return undefined;
  const { text: redact } = await redactorFor(context, record);
  return { id: dialog.id, text: redact(dialog.text), choices: dialog.choices.map(redact) };
}

// What an exited program left does not change, so a poll reads it once. A record stays the same object for as long as its file does.
const knownLastLines = new WeakMap<SessionRecord, string[]>();

async function readLastLines(context: Context, seen: Observation): Promise<string[]> {
  const { record } = seen;
  const known = knownLastLines.get(record);
  if (known) return known;
  const text = await context
    .transportOf(record)
    .readDisplay(seen, 200)
    .catch(() => undefined);
  if (text === undefined) return [];
  const lines = (await redactorFor(context, record))
    .text(text)
    .split('\n')
    // Without the sides of a frame.
    .map((line) => line.replace(/^\s*│|│$/g, '').trimEnd())
    .filter((line) => line.trim())
    .slice(-LAST_LINES);
  knownLastLines.set(record, lines);
  return lines;
}
