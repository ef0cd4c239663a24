import { statSync } from 'node:fs';
import { HostError, readStartFailure, type HostStatus } from '@slipway/acp-host';
import { advise, createProblem } from '@slipway/errors';
import type { Warning } from '@slipway/launch';
import { keepLostConversation, type SessionRecord } from '@slipway/session-store';
import type { TransportContext } from '../context.js';
import { observePane, type PaneObservation } from '../panes/pane.js';
import type { PaneServer } from '../panes/server.js';
import type { Survey } from '../survey.js';
import type { Observation } from '../transport.js';
import { hostOf } from './host-files.js';

export interface HostObservation extends PaneObservation, Pick<Observation, 'dialog'> {
  /** Its dialog asks for no permission. */
  readonly isAtQuestion?: boolean;
  /** The commands that the agent has announced. */
  readonly commands?: readonly string[];
}

/** Past this, the agent is restarted between two turns, and its conversation goes on in a new journal. */
export const MOST_JOURNAL_BYTES: number = 512 * 1024 * 1024;

// A host listens as soon as Node has started, which a busy machine can delay.
const LISTENING_DUE_MS = 30_000;

export async function observeHost(
  context: TransportContext,
  server: PaneServer,
  record: SessionRecord,
  survey: Survey,
): Promise<HostObservation> {
  const { journal, pane, desired } = record;
  const ask = (file: string): Promise<HostStatus> => readStatus(context, record, file, survey);
  // The host can answer while tmux does.
  const early = journal && pane && desired === 'running' && !survey.useCache ? ask(journal) : undefined;
  const hasAnswered = early?.then(Boolean, () => false);
  // Each run has its own socket, so a host that answers is alive.
  const observation: PaneObservation =
    !survey.needsPane && (await hasAnswered)
      ? { record, state: 'starting', turn: 'unknown', isAlive: true, pid: pane?.pid }
      : await observePane(server, record, survey);
  return observeHostIn(observation, (file) => early ?? ask(file));
}

async function observeHostIn(
  observation: PaneObservation,
  ask: (journal: string) => Promise<HostStatus>,
): Promise<HostObservation> {
  const { record } = observation;
  const { journal } = record;
  if (journal && observation.state === 'exited')
    return { ...observation, problem: await findStartFailure(record, journal) };
  if (!journal || !observation.isAlive) return observation;

  let status: HostStatus;
  try {
    status = await ask(journal);
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    // It is not listening yet, or it is in the middle of exiting.
    if (error.code === 'HOST_ABSENT' && Date.now() - record.startedAt < LISTENING_DUE_MS) return observation;
    const advice = advise`If that lasts, use ${{ action: 'restart-session', session: record.name }}.`;
    return { ...observation, state: 'unknown', problem: createProblem(error.code, error.message, advice) };
  }
  const { turn, dialog, commands, warnings, journalSize } = status;
  if (turn === 'starting') return observation;
  const isFull = journalSize > MOST_JOURNAL_BYTES && record.reloadAt === undefined;
  const changes = findNewConversation(record, status) ?? (isFull ? { reloadAt: Date.now() } : undefined);
  return {
    ...observation,
    record: changes ? { ...record, ...changes } : record,
    changes,
    state: 'running',
    turn,
    dialog: dialog && { ...dialog, accepts: dialog.accepts ?? ['choice'] },
    isAtQuestion: dialog?.isQuestion,
    commands,
    canSteer: status.canSteer ?? false,
    warnings,
    cursor: { file: journal, offset: journalSize },
  };
}

// A record stays the same object for as long as its file does.
const idleHosts = new WeakMap<SessionRecord, HostStatus>();

/** A host that leaves its idle state writes to its journal, so a poll of many asks only those whose journal has grown. */
async function readStatus(
  context: TransportContext,
  record: SessionRecord,
  journal: string,
  survey: Survey,
): Promise<HostStatus> {
  const known = survey.useCache ? idleHosts.get(record) : undefined;
  if (known && known.journalSize === sizeOf(journal)) return known;
  idleHosts.delete(record);
  const status = await hostOf(context, record).status();
  if (status.turn === 'idle') idleHosts.set(record, status);
  return status;
}

export function sizeOf(journal: string): number | undefined {
  return statSync(journal, { throwIfNoEntry: false })?.size;
}

function findNewConversation(
  record: SessionRecord,
  { conversationId: id, warnings }: HostStatus,
): Partial<SessionRecord> | undefined {
  if (id === undefined || id === record.conversation?.id) return undefined;
  const isLost = warnings.some(({ code }) => code === 'NOT_RESUMED');
  return { conversation: { id }, ...(isLost && keepLostConversation(record)) };
}

async function findStartFailure(
  { name, agent, startedAt }: SessionRecord,
  journal: string,
): Promise<Warning | undefined> {
  const failure = await readStartFailure(journal, startedAt);
  if (!failure) return undefined;
  const { code, message } = failure;
  if (code === 'AUTH_REQUIRED')
    return createProblem(
      code,
      message,
      advise`Use ${{ action: 'login', agent }}, or set its key with ${{ action: 'set-variable', agent }}.`,
    );
  if (code === 'INVALID_OPTION' || code === 'UNSUPPORTED')
    return createProblem(
      'INVALID_INPUT',
      message,
      advise`${{ action: 'list-agent-options', agent }} lists its models, modes and efforts.`,
    );
  const restart = { action: 'restart-session', session: name } as const;
  const advice =
    code === 'RESUME_FAILED'
      ? advise`Its id is kept. ${restart} tries again, and ${{ ...restart, fresh: true }} begins a new one.`
      : advise`${{ action: 'run-doctor', agent }} checks how it starts.`;
  return createProblem('START_FAILED', message, advice);
}
