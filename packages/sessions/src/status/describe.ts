import { existsSync } from 'node:fs';
import { pathFloor } from '@slipway/env-layers';
import { advise, createProblem, toProblem } from '@slipway/errors';
import { describeHold } from '@slipway/history';
import type { Warning } from '@slipway/launch';
import { EMPTY_QUEUE, findObstacle, listWaiting } from '@slipway/prompt-queue';
import {
  describeDraft,
  describeRun,
  ensureDrainer,
  needsDrainer,
  reconcileQueue,
  redactorFor,
  toSight,
  type Context,
  type Dialog,
  type SessionStatus,
} from '@slipway/session-core';
import { readActiveQueue, type SessionRecord } from '@slipway/session-store';
import { startingEnv } from '@slipway/shell-env';
import { Survey, type Observation } from '@slipway/transports';
import { countWork, locateCheckout } from '@slipway/workspace';
import { describeProgress } from './progress.js';
import { findStaleness } from './staleness.js';

const LAST_LINES = 10;

/** An observation as callers get it, with its secrets hidden. */
export async function describeSession(
  context: Context,
  observation: Observation,
  survey: Survey = new Survey(),
): Promise<SessionStatus> {
  const { stateOnly } = survey;
  const { record, state, turn, pid, exit } = observation;
  const { name, agent, cwd, conversation } = record;
  const failedStart = state === 'lost' || state === 'exited' ? record.problem : undefined;
  const summary = await reconcileQueue(context, observation)
    .catch(() => readActiveQueue(context, name))
    .catch(describeFailure);
  const queue = 'prompts' in summary ? summary : EMPTY_QUEUE;
  const { hold, last } = queue;
  const queued = listWaiting(queue).length;
  // Whatever has become of its drainer, a queue that is reported as going on does go on.
  const progress = describeProgress(context, observation, queue);
  const mayHaveWork = queue.prompts.length > 0 || needsDrainer(queue, describeRun(context, record));
  if ((mayHaveWork && observation.isAlive) || progress?.checking)
    await ensureDrainer(context, name).catch(() => {});
  const known = failedStart ?? observation.problem;
  const mayLackFolder = (!known || known.code === 'BAD_FOLDER') && !survey.share(cwd, () => existsSync(cwd));
  const missingFolder = mayLackFolder ? findMissingFolder(record) : undefined;
  const lastLines = exit && (await readLastLines(context, observation));
  const isDraftInWay = queued > 0 && findObstacle(queue, toSight(observation), context.now()) === 'draft';
  const problem =
    missingFolder ??
    known ??
    findDeniedAccess(lastLines) ??
    (isDraftInWay ? describeDraft(name) : undefined) ??
    ('prompts' in summary ? undefined : summary);
  // Supervision needs it only for a hold that a new key would end.
  const staleness =
    observation.isAlive && (!stateOnly || hold?.cause === 'auth')
      ? await findStaleness(context, record)
      : undefined;
  return {
    name,
    agent,
    preferredAgent: record.preferredAgent ?? agent,
    fallback: record.fallback,
    transport: record.transport ?? 'terminal',
    mode:
      survey.useCache || !observation.isAlive ? undefined : context.transportOf(record).findMode?.(record),
    state,
    turn,
    cwd,
    branch: stateOnly ? undefined : survey.share(`branch of ${cwd}`, () => locateCheckout(cwd)?.branch),
    work: survey.useCache ? undefined : await findWork(context, record),
    createdAt: new Date(record.createdAt).toISOString(),
    startedAt: new Date(record.startedAt).toISOString(),
    queued,
    ...progress,
    last: last && { ...last, at: new Date(last.at).toISOString() },
    held: describeHold(hold),
    context: queue.context,
    stale: staleness?.isStale,
    conversationId: conversation?.id,
    lostConversationIds: record.lostConversations,
    pid,
    dialog: await describeDialog(context, observation),
    exit: exit && lastLines && { ...exit, lastLines },
    problem: problem && { ...problem, message: (await redactorFor(context, record)).text(problem.message) },
    blocked: failedStart?.code === 'VALUE_COMMAND_FAILED' || undefined,
    restarts: record.crashes,
  };
}

/** With the caller's git, since asking the login shell for its own would double the time of a list. */
async function findWork(
  { env, options: { signal } }: Context,
  { worktree, origin }: SessionRecord,
): Promise<SessionStatus['work']> {
  if (!worktree) return undefined;
  const access = {
    env: { ...startingEnv({ env }), PATH: [env.PATH, ...pathFloor()].filter(Boolean).join(':') },
    signal,
  };
  const base = origin?.base && !origin.base.startsWith('HEAD') ? origin.base : origin?.from;
  return countWork(worktree, base, access)
    .catch(() => countWork(worktree, undefined, access))
    .catch(() => undefined);
}

export const describeFailure = (error: unknown): Warning => toProblem(error, 'FAILED');

export function findMissingFolder({ name, cwd, worktree }: SessionRecord): Warning | undefined {
  if (existsSync(cwd)) return undefined;
  const remedy = worktree
    ? advise`${{ action: 'repair-sessions' }} checks its branch out there again`
    : 'Put the folder back';
  const advice = advise`${remedy}. Then use ${{ action: 'restart-session', session: name }}.`;
  return createProblem('BAD_FOLDER', `Its folder ${cwd} no longer exists`, advice);
}

function findDeniedAccess(lastLines: readonly string[] = []): Warning | undefined {
  if (process.platform !== 'darwin' || !/operation not permitted/i.test(lastLines.join())) return undefined;
  return createProblem(
    'ACCESS_DENIED',
    'It was refused access, and macOS may be keeping tmux out of Documents, Desktop or Downloads',
    advise`${{ action: 'run-doctor', checks: ['tmux-access'] }} tests that, and says what to do.`,
  );
}

export async function describeDialog(
  context: Context,
  { dialog, record }: Observation,
): Promise<Dialog | undefined> {
  if (!dialog) return undefined;
  const { text: redact } = await redactorFor(context, record);
  return {
    id: dialog.id,
    text: redact(dialog.text),
    choices: dialog.choices.map(redact),
    accepts: dialog.accepts,
  };
}

// What an exited program left does not change, so a poll reads it once. A record stays the same object for as long as its file does.
const knownLastLines = new WeakMap<SessionRecord, string[]>();

async function readLastLines(context: Context, observation: Observation): Promise<string[]> {
  const { record } = observation;
  const known = knownLastLines.get(record);
  if (known) return known;
  const text = await context
    .transportOf(record)
    .readDisplay(observation, 200)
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
