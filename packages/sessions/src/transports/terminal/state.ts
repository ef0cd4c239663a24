import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Sighting } from '@slipway/agents';
import { TmuxError, type PaneState, type Screen } from '@slipway/tmux';
import { readTurnState } from '@slipway/transcripts';
import type { Context } from '../../context.js';
import { loadRecord, patchRecord, type SessionRecord } from '../../records/session.js';
import { observePane, unknownBecause, type PaneObservation } from '../panes/pane.js';
import type { PaneServer } from '../panes/server.js';
import { Survey } from '../survey.js';
import { noteConversation, readAgentStatus } from './agent-status.js';
import { driverOf, screenDriverOf } from './driver.js';
import { withWholeRequest } from './request.js';
import { hasText, type Box } from './screen/box.js';
import { captureScreen, lastOutputAt } from './screen/capture.js';
import { judgeScreen, SETTLED_MS, type Verdict } from './screen/judge.js';
import { isOwnText, isTextOf, readNote } from './typed-note.js';

/** What the parts of this transport share. */
export interface Terminal {
  readonly context: Context;
  readonly server: PaneServer;
}

export interface TerminalObservation extends PaneObservation, Pick<Verdict, 'box' | 'dialog'> {}

// A prompt reaches the transcript a moment before the agent calls itself busy.
const STATUS_LAG_MS = 1500;
// Claude Code says that it waits about a second before it draws its dialog.
const UNSURE_MS = 2000;

export async function observeTerminal(
  terminal: Terminal,
  stored: SessionRecord,
  survey: Survey,
): Promise<TerminalObservation> {
  const began = performance.now();
  let still: { screen: Screen; since: number } | undefined;
  for (let record = stored, attempt = survey; ; attempt = new Survey()) {
    const { seen, isUnsure, screen } = await observeOnce(terminal, record, attempt, still);
    const patienceMs = seen.state === 'starting' ? 2 * SETTLED_MS : UNSURE_MS;
    if (!isUnsure || !screen || performance.now() - began > patienceMs)
      return withConversation(terminal, seen, survey);
    if (screen.text !== still?.screen.text) still = { screen, since: Date.now() };
    record = seen.record;
    // Not the context's pause, since a prompt that is being submitted must get its receipt.
    await delay(100);
  }
}

// A pane without output gives the same screen object, so an idle session is judged once.
const verdicts = new WeakMap<Screen, { readonly about: string; readonly verdict: Verdict }>();

async function observeOnce(
  { context, server }: Terminal,
  stored: SessionRecord,
  survey: Survey,
  still?: { screen: Screen; since: number },
): Promise<{ seen: TerminalObservation; isUnsure?: boolean; screen?: Screen }> {
  const paneSeen = await observePane(server, stored, survey);
  const { pane, exit } = paneSeen;
  // "No, exit" at a start-up dialog ends with a status of 1.
  if (exit && !exit.signal && stored.startUp === 'asking')
    return { seen: { ...paneSeen, exit: { ...exit, declined: true } } };
  if (!pane || !paneSeen.isAlive) return { seen: paneSeen };

  const driver = driverOf(stored);
  const agentStatus = driver ? await readAgentStatus(context, driver, stored, pane, survey) : {};
  const record = await noteConversation(context, stored, agentStatus);
  let screen: Screen;
  try {
    screen = await captureScreen(server, record, pane, survey);
  } catch (error) {
    if (!(error instanceof TmuxError)) throw error;
    return { seen: unknownBecause(stored, error) };
  }

  const quietMs =
    Date.now() - Math.min(lastOutputAt(pane), still?.screen.text === screen.text ? still.since : Infinity);
  const verdict = judge(record, pane, screen, agentStatus, quietMs);
  const { state, turn, box, dialog, isUnsure } = verdict;
  const noted = record.startUp === 'over' ? record : await noteStartUp(context, record, verdict);
  const draft = findDraft(context, record, box ?? dialog?.box);
  // Field by field, since spreading is a good part of what a look at an idle session costs.
  const seen = { record: noted, state, turn, isAlive: true, pane, pid: pane.pid, box, dialog, draft };
  return { seen, screen, isUnsure: isUnsure && quietMs < UNSURE_MS };
}

function findDraft(context: Context, record: SessionRecord, box?: Box): TerminalObservation['draft'] {
  if (!box || !hasText(box)) return undefined;
  const note = readNote(context, record.name);
  if (isOwnText(note, box.text)) return undefined;
  const hasPlace = screenDriverOf(record)?.stash !== undefined && !box.isStashFull;
  return { canMove: hasPlace && !isTextOf(note.stuck, box.text) };
}

function judge(
  record: SessionRecord,
  { title }: PaneState,
  screen: Screen,
  { status }: Sighting,
  quietMs: number,
): Verdict {
  const about = `${status} ${title}`;
  const known = verdicts.get(screen);
  if (known?.about === about) return known.verdict;
  const wasReady = record.startUp === 'over';
  const verdict = judgeScreen({
    screen,
    title,
    driver: screenDriverOf(record),
    status,
    wasReady,
    ageMs: Date.now() - record.startedAt,
    quietMs,
  });
  if (wasReady) verdicts.set(screen, { about, verdict });
  return verdict;
}

async function noteStartUp(
  context: Context,
  record: SessionRecord,
  { state, dialog }: Verdict,
): Promise<SessionRecord> {
  const isAsking = dialog !== undefined && (state === 'starting' || !screenDriverOf(record));
  const startUp = isAsking ? 'asking' : state === 'running' ? 'over' : record.startUp;
  if (startUp === record.startUp) return record;
  // A report still works on a full disk.
  return patchRecord(context, record, { startUp }).catch(() => ({ ...record, startUp }));
}

/** Adds what the transcript knows: its end, a turn that has only just begun, and what a dialog is about. */
async function withConversation(
  { context }: Terminal,
  seen: TerminalObservation,
  { stateOnly, isOfAll }: Survey,
): Promise<TerminalObservation> {
  const { record, dialog } = seen;
  const format = driverOf(record)?.transcript;
  const { file, cleared } = record.conversation ?? {};
  const isFresh = (path: string): boolean =>
    Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < STATUS_LAG_MS;
  // A listing has no use for the cursor, so it reads only a transcript that may be ahead of the agent's status.
  const isNeeded =
    file && format && seen.state === 'running' && (dialog || (!stateOnly && (!isOfAll || isFresh(file))));
  if (!isNeeded && !dialog) return seen;
  const transcript = isNeeded ? await context.files.read(file, () => readTurnState(file, format)) : undefined;
  const cursor = transcript?.cursor;
  if (dialog) {
    // With the run and the place in the transcript, the id tells apart two dialogs that read alike.
    const id = `${dialog.id}-${((record.startedAt % 1e9) + (transcript?.offset ?? 0)).toString(36)}`;
    const text =
      isNeeded && transcript?.turn === 'working' ? await withWholeRequest(dialog, file, format) : dialog.text;
    return { ...seen, cursor, dialog: { ...dialog, id, text } };
  }

  const { turnOver } = record;
  const isOpen =
    file &&
    !cleared &&
    transcript?.turn === 'working' &&
    !(turnOver?.file === file && transcript.offset <= turnOver.offset);
  const hasJustBegun = isOpen && isFresh(file);
  return { ...seen, cursor, turn: seen.turn === 'idle' && hasJustBegun ? 'working' : seen.turn };
}

/** A new, thorough observation of the same session. */
export async function observeAgain(
  terminal: Terminal,
  { record: { name } }: Pick<PaneObservation, 'record'>,
): Promise<TerminalObservation> {
  return observeTerminal(terminal, await loadRecord(terminal.context, name), new Survey());
}

/** The first observation that meets `isDone`, or else the last one before the deadline. */
export async function observeUntil(
  terminal: Terminal,
  before: TerminalObservation,
  isDone: (seen: TerminalObservation) => boolean,
  withinMs = 5000,
): Promise<TerminalObservation> {
  const deadline = performance.now() + withinMs;
  for (let pause = 15; ; pause = Math.min(pause * 1.5, 150)) {
    await delay(pause);
    const seen = await observeAgain(terminal, before);
    if (isDone(seen) || performance.now() > deadline) return seen;
  }
}
