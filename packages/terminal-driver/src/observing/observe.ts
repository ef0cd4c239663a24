import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Sighting } from '@slipway/agents';
import { toProblem } from '@slipway/errors';
import { TmuxError, type PaneState, type Screen } from '@slipway/tmux';
import { readTurnState, type Cursor } from '@slipway/transcripts';
import { hasText, type Box } from '../screen/box.js';
import { judgeScreen, SETTLED_MS, type Verdict } from '../screen/judge.js';
import type { PaneStatus, Run, Survey, Terminal } from '../terminal.js';
import { isOwnText, isTextOf, readNote } from '../typing/typed-note.js';
import { noteConversation, readAgentStatus } from './agent-status.js';
import { captureScreen, lastOutputAt } from './capture.js';
import { withWholeRequest } from './request.js';

/** A terminal at one moment. */
export interface Observation<Stored extends Run = Run>
  extends PaneStatus, Pick<Verdict, 'turn' | 'box' | 'dialog'> {
  /** With what this observation has added to it. */
  readonly run: Stored;
  /** The end of its conversation. */
  readonly cursor?: Cursor;
  /** Someone has half typed a text in its input box. `canMove`: that can be set aside for a prompt, and put back exactly. */
  readonly draft?: { readonly canMove: boolean };
}

// One terminal asks each question once, so there is nothing to share.
export const ALONE: Survey = {
  useCache: false,
  stateOnly: false,
  isOfAll: false,
  share: (_question, ask) => ask(),
};

// A prompt reaches the transcript a moment before the agent calls itself busy.
const STATUS_LAG_MS = 1500;
// Claude Code says that it waits about a second before it draws its dialog.
const UNSURE_MS = 2000;

/** Looks at the terminal now. Between two screens it waits, for up to two seconds. */
export async function observe<Stored extends Run>(
  terminal: Terminal<Stored>,
  stored?: Stored,
  survey: Survey = ALONE,
): Promise<Observation<Stored>> {
  const began = performance.now();
  let still: { screen: Screen; since: number } | undefined;
  for (let run = stored ?? (await terminal.loadRun()), attempt = survey; ; attempt = ALONE) {
    const { observation, isUnsure, screen } = await observeOnce(terminal, run, attempt, still);
    const patienceMs = observation.state === 'starting' ? 2 * SETTLED_MS : UNSURE_MS;
    if (!isUnsure || !screen || performance.now() - began > patienceMs)
      return withConversation(terminal, observation, survey);
    if (screen.text !== still?.screen.text) still = { screen, since: Date.now() };
    run = observation.run;
    // Not the terminal's pause, since a prompt that is being submitted must get its receipt.
    await delay(100);
  }
}

// A pane without output gives the same screen object, so an idle agent is judged once.
const verdicts = new WeakMap<Screen, { readonly about: string; readonly verdict: Verdict }>();

async function observeOnce<Stored extends Run>(
  terminal: Terminal<Stored>,
  stored: Stored,
  survey: Survey,
  still?: { screen: Screen; since: number },
): Promise<{ observation: Observation<Stored>; isUnsure?: boolean; screen?: Screen }> {
  const status = await terminal.probe(stored, survey);
  const { pane, exit } = status;
  if (!pane || !status.isAlive) {
    // "No, exit" at a start-up dialog ends with a status of 1.
    const hasDeclined = exit && !exit.signal && stored.startUp === 'asking';
    return {
      observation: {
        ...status,
        run: stored,
        turn: 'unknown',
        ...(hasDeclined && { exit: { ...exit, declined: true } }),
      },
    };
  }

  const driver = terminal.agent.terminal;
  const agentStatus = driver ? await readAgentStatus(terminal, driver, stored, pane, survey) : {};
  const run = await noteConversation(terminal, stored, agentStatus);
  let screen: Screen;
  try {
    screen = await captureScreen(terminal, run, pane, survey);
  } catch (error) {
    if (!(error instanceof TmuxError)) throw error;
    return {
      observation: {
        run: stored,
        state: 'unknown',
        turn: 'unknown',
        isAlive: false,
        problem: toProblem(error),
      },
    };
  }

  const quietMs =
    Date.now() - Math.min(lastOutputAt(pane), still?.screen.text === screen.text ? still.since : Infinity);
  const verdict = judge(terminal, run, pane, screen, agentStatus, quietMs);
  const { state, turn, box, dialog, isUnsure } = verdict;
  const noted = run.startUp === 'over' ? run : await noteStartUp(terminal, run, verdict);
  const draft = findDraft(terminal, box ?? dialog?.box);
  // Field by field, since spreading is a good part of what a look at an idle agent costs.
  const observation = { run: noted, state, turn, isAlive: true, pane, pid: pane.pid, box, dialog, draft };
  return { observation, screen, isUnsure: isUnsure && quietMs < UNSURE_MS };
}

function findDraft(terminal: Terminal, box?: Box): Observation['draft'] {
  if (!box || !hasText(box)) return undefined;
  const note = readNote(terminal);
  if (isOwnText(note, box.text)) return undefined;
  const hasPlace = terminal.agent.screen?.stash !== undefined && !box.isStashFull;
  return { canMove: hasPlace && !isTextOf(note.stuck, box.text) };
}

function judge(
  terminal: Terminal,
  run: Run,
  { title }: PaneState,
  screen: Screen,
  { status }: Sighting,
  quietMs: number,
): Verdict {
  const about = `${status} ${title}`;
  const known = verdicts.get(screen);
  if (known?.about === about) return known.verdict;
  const wasReady = run.startUp === 'over';
  const verdict = judgeScreen({
    screen,
    title,
    driver: terminal.agent.screen,
    status,
    wasReady,
    ageMs: Date.now() - run.startedAt,
    quietMs,
  });
  if (wasReady) verdicts.set(screen, { about, verdict });
  return verdict;
}

async function noteStartUp<Stored extends Run>(
  terminal: Terminal<Stored>,
  run: Stored,
  { state, dialog }: Verdict,
): Promise<Stored> {
  const isAsking = dialog !== undefined && (state === 'starting' || !terminal.agent.screen);
  const startUp = isAsking ? 'asking' : state === 'running' ? 'over' : run.startUp;
  if (startUp === run.startUp) return run;
  // A report still works on a full disk.
  return terminal.saveRun(run, { startUp }).catch(() => ({ ...run, startUp }));
}

/** Adds what the transcript knows: its end, a turn that has only just begun, and what a dialog is about. */
async function withConversation<Stored extends Run>(
  terminal: Terminal,
  observation: Observation<Stored>,
  { stateOnly, isOfAll }: Survey,
): Promise<Observation<Stored>> {
  const { run, dialog } = observation;
  const format = terminal.agent.terminal?.transcript;
  const { file, cleared } = run.conversation ?? {};
  const isFresh = (path: string): boolean =>
    Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < STATUS_LAG_MS;
  // A listing has no use for the cursor, so it reads only a transcript that may be ahead of the agent's status.
  const isNeeded =
    file &&
    format &&
    observation.state === 'running' &&
    (dialog || (!stateOnly && (!isOfAll || isFresh(file))));
  if (!isNeeded && !dialog) return observation;
  const transcript = isNeeded
    ? await terminal.readCached(file, () => readTurnState(file, format))
    : undefined;
  const cursor = transcript?.cursor;
  if (dialog) {
    // With the run and the place in the transcript, the id tells apart two dialogs that read alike.
    const id = `${dialog.id}-${((run.startedAt % 1e9) + (transcript?.offset ?? 0)).toString(36)}`;
    const text =
      isNeeded && transcript?.turn === 'working' ? await withWholeRequest(dialog, file, format) : dialog.text;
    return { ...observation, cursor, dialog: { ...dialog, id, text } };
  }

  const { turnOver } = run;
  const isOpen =
    file &&
    !cleared &&
    transcript?.turn === 'working' &&
    !(turnOver?.file === file && transcript.offset <= turnOver.offset);
  const hasJustBegun = isOpen && isFresh(file);
  return {
    ...observation,
    cursor,
    turn: observation.turn === 'idle' && hasJustBegun ? 'working' : observation.turn,
  };
}

/** The first observation that meets `isDone`, or else the last one before the deadline. */
export async function observeUntil(
  terminal: Terminal,
  isDone: (observation: Observation) => boolean,
  withinMs = 5000,
): Promise<Observation> {
  const deadline = performance.now() + withinMs;
  for (let pause = 15; ; pause = Math.min(pause * 1.5, 150)) {
    await delay(pause);
    const observation = await observe(terminal);
    if (isDone(observation) || performance.now() > deadline) return observation;
  }
}
