import { statSync } from 'node:fs';
import { createCatalog, type Sighting, type TerminalDriver } from '@slipway/agents';
import { walkProcessTree } from '@slipway/subprocess';
import { livenessOf, TmuxError, type PaneState, type Probe, type Screen, type Tmux } from '@slipway/tmux';
import { readTurnState, type Cursor } from '@slipway/transcripts';
import type { Context } from './context.js';
import { SessionError } from './error.js';
import { loadRecord, patchRecord, type SessionRecord } from './record.js';
import { plainLines, showsDialog } from './screen.js';
import type { SessionStatus } from './types.js';

export interface Observation extends Pick<SessionStatus, 'state' | 'turn'> {
  readonly record: SessionRecord;
  readonly pane?: PaneState;
  /** With styles. */
  readonly screen?: Screen;
  /** The end of the transcript. */
  readonly cursor?: Cursor;
  /** Where in the transcript the turn last moved on. */
  readonly progress?: number;
  readonly error?: TmuxError;
}

/**
 * `thorough` also looks at the screen, which costs a tmux call, and finds the dialogs that an agent does not announce.
 * `bare` is for supervision: it has no branch, and may call a turn idle in its first moment.
 */
export type Detail = 'thorough' | 'quick' | 'bare';

/** A session whose program is alive. */
export type Live = Observation & { readonly pane: PaneState };

// An agent that says nothing about itself is taken as ready once it has drawn something, or after this long.
const BLANK_START_MS = 3000;
// One that does, and still has not, is stuck at a screen that has no known hint.
const SLOW_START_MS = 20_000;
// A prompt reaches the transcript a moment before the agent calls itself busy.
const STATUS_LAG_MS = 1500;

const BUILT_IN = createCatalog();

export function driverOf({ driver }: SessionRecord): TerminalDriver | undefined {
  return driver && BUILT_IN.agents.find(({ id }) => id === driver.family)?.terminal;
}

export function isLive(seen: Observation): seen is Live {
  return seen.pane !== undefined && !seen.pane.dead;
}

export async function inspect(context: Context, tmux: Tmux, name: string): Promise<Observation> {
  // The record first: a pane that is recorded after the probe would be missing from it.
  const record = await loadRecord(context, name);
  return observe(context, tmux, record, await tmux.probe(), 'thorough');
}

export async function observe(
  context: Context,
  tmux: Tmux,
  stored: SessionRecord,
  probe: Probe,
  detail: Detail,
): Promise<Observation> {
  const thorough = detail === 'thorough';
  const age = Date.now() - stored.startedAt;
  const at = (state: Observation['state'], more?: Partial<Observation>): Observation => ({
    record: stored,
    state,
    turn: 'unknown',
    ...more,
  });
  if (!stored.pane)
    return at(
      stored.desired === 'stopped' ? 'stopped' : age < SLOW_START_MS && !stored.problem ? 'starting' : 'lost',
    );

  const liveness = livenessOf(probe, stored.pane);
  if (liveness.state === 'unknown') return at('unknown', { error: liveness.error });
  if (liveness.state !== 'alive') {
    const pane = liveness.state === 'dead' ? liveness.pane : undefined;
    return stored.desired === 'stopped' ? at('stopped') : pane ? at('exited', { pane }) : at('lost');
  }

  const { pane } = liveness;
  const driver = driverOf(stored);
  const sighting = driver ? await sight(context, driver, stored, pane, thorough) : {};
  const record = await noteConversation(context, stored, sighting);
  const { status } = sighting;

  let screen: Screen | undefined;
  try {
    if (thorough || status === 'waiting' || (driver ? !status : age < BLANK_START_MS))
      screen = await tmux.capture(pane, { styles: true });
  } catch (error) {
    if (!(error instanceof TmuxError)) throw error;
    return at('unknown', { error });
  }
  const isDialog = screen !== undefined && showsDialog(screen);
  const isBlank = screen !== undefined && plainLines(screen).join('').trim() === '';
  const seen = { record, pane, screen };

  if (!driver)
    return {
      ...seen,
      state: isBlank && age < BLANK_START_MS ? 'starting' : 'running',
      turn: isDialog ? 'waiting' : 'unknown',
    };
  if (!status)
    return {
      ...seen,
      state: 'starting',
      turn: isDialog || (age > SLOW_START_MS && !isBlank) ? 'waiting' : 'unknown',
    };

  if (detail === 'bare' && !screen) return { record, pane, state: 'running', turn: status };

  const { file, cleared } = record.conversation ?? {};
  const transcript = file
    ? await context.files.read(file, () => readTurnState(file, driver.transcript))
    : undefined;
  const { turnOver } = record;
  const isOpen =
    file &&
    !cleared &&
    transcript?.turn === 'working' &&
    !(turnOver?.file === file && transcript.offset <= turnOver.offset);
  const justBegun =
    isOpen && Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < STATUS_LAG_MS;
  return {
    ...seen,
    state: 'running',
    turn: isDialog ? 'waiting' : status === 'idle' && justBegun ? 'working' : status,
    cursor: transcript?.cursor,
    progress: transcript?.offset,
  };
}

// The record stays the same object for as long as its file does.
const sources = new WeakMap<SessionRecord, string>();

async function sight(
  context: Context,
  driver: TerminalDriver,
  record: SessionRecord,
  pane: PaneState,
  thorough: boolean,
): Promise<Sighting> {
  const look = async (): Promise<Sighting> =>
    driver.observe({
      pids: walkProcessTree(pane.pid),
      title: pane.title,
      configFolder: record.driver?.configFolder ?? '',
      since: record.startedAt,
    });
  const known = thorough ? undefined : sources.get(record);
  const sighting = await (known ? context.files.read(known, look) : look());
  if (sighting.source) sources.set(record, sighting.source);
  else sources.delete(record);
  return sighting;
}

// Only a live agent changes the conversation, so a resume that fails cannot erase it.
async function noteConversation(
  context: Context,
  record: SessionRecord,
  { conversation }: Sighting,
): Promise<SessionRecord> {
  const known = record.conversation;
  const isSame = conversation?.id === known?.id && (!conversation?.file || conversation.file === known?.file);
  if (!conversation || isSame) return record;
  // A report still works on a full disk.
  return patchRecord(context, record, { conversation }).catch(() => ({ ...record, conversation }));
}

/** Why nothing can be done with a session in this state. */
export function notRunning({ record: { name }, state, error }: Observation): SessionError {
  if (error)
    return new SessionError('PROBE_FAILED', `The state of ${name} is unknown: ${error.message}`, error.hint);
  const remedy = state === 'lost' ? 'restore' : 'restart';
  const what =
    { exited: 'has exited', lost: 'is lost, since its tmux is gone', starting: 'is still starting' }[
      state as string
    ] ?? `is ${state}`;
  return new SessionError(
    'NOT_RUNNING',
    `${name} ${what}`,
    state === 'starting' ? 'Try again in a moment.' : `\`slipway ${remedy} ${name}\` brings it back.`,
  );
}
