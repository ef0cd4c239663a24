import { StoreError } from '@slipway/store';
import { TmuxError, type Pane, type Probe, type Tmux } from '@slipway/tmux';
import { locateCheckout } from '@slipway/workspace';
import type { Context } from './context.js';
import { observe, type Detail, type Observation } from './observe.js';
import { countQueued } from './queue.js';
import { findRecord, listNames, type SessionRecord } from './record.js';
import { plainLines, readDialog } from './screen.js';
import type { Dialog, SessionStatus } from './types.js';

const LAST_LINES = 10;
const AT_ONCE = 8;

export async function listSessions(context: Context, detail: Detail): Promise<SessionStatus[]> {
  const names = await listNames(context);
  if (names.length === 0) return [];
  const records = await Promise.all(
    names.map((name) => findRecord(context, name).catch((error: unknown) => describeBroken(name, error))),
  );

  let tmux: Tmux | undefined;
  const probe = await context.tmux().then(
    (found) => (tmux = found).probe(),
    (error: Error & { hint?: string }): Probe => ({
      server: 'failed',
      error: new TmuxError('TMUX_MISSING', error.message, error.hint ?? ''),
    }),
  );

  const statuses: SessionStatus[] = [];
  const pending = records.values();
  async function work(): Promise<void> {
    for (const record of pending) {
      if (!record) continue;
      // After a failed probe nothing more is asked of tmux.
      const look = async (item: SessionRecord): Promise<SessionStatus> =>
        describe(context, tmux as Tmux, await observe(context, tmux as Tmux, item, probe, detail), detail);
      statuses.push(
        'state' in record
          ? record
          : await look(record).catch((error: unknown) => describeBroken(record.name, error)),
      );
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return statuses.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export async function describe(
  context: Context,
  tmux: Tmux,
  seen: Observation,
  detail?: Detail,
): Promise<SessionStatus> {
  const { record, state, turn, pane, error } = seen;
  const { name, agent, cwd, conversation } = record;
  const failure = state === 'lost' || state === 'exited' ? record.problem : undefined;
  const exit =
    state === 'exited' && pane
      ? {
          code: pane.exitCode,
          signal: pane.signal,
          lastLines: await readLastLines(context, tmux, record, pane),
        }
      : undefined;

  return {
    name,
    agent,
    state,
    turn,
    cwd,
    branch: detail === 'bare' ? undefined : locateCheckout(cwd)?.branch,
    createdAt: new Date(record.createdAt).toISOString(),
    startedAt: new Date(record.startedAt).toISOString(),
    queued: await countQueued(context, name),
    conversationId: conversation?.id,
    pid: pane && !pane.dead ? pane.pid : undefined,
    dialog: await dialogOf(context, seen),
    exit,
    problem: error ? { code: error.code, message: error.message, hint: error.hint } : failure,
    blocked: failure?.code === 'VALUE_COMMAND_FAILED' || undefined,
    restarts: record.crashes,
  };
}

// A dead pane does not change, so a poll reads it once. The record stays the same object for as long as its file does.
const lastLines = new WeakMap<SessionRecord, string[]>();

async function readLastLines(
  context: Context,
  tmux: Tmux,
  record: SessionRecord,
  pane: Pane,
): Promise<string[]> {
  const known = lastLines.get(record);
  if (known) return known;
  const screen = await tmux.capture(pane, { history: 200 }).catch(() => undefined);
  if (!screen) return [];
  const text = (await context.redactor())(plainLines(screen).join('\n'));
  const lines = text
    .split('\n')
    .filter((line) => line.trim())
    .slice(-LAST_LINES);
  lastLines.set(record, lines);
  return lines;
}

/** The id also tells apart two dialogs that read alike, in different turns or runs. */
export function findDialog({
  turn,
  screen,
  record,
  progress = 0,
}: Observation): (Dialog & { selected: number }) | undefined {
  const dialog = turn === 'waiting' && screen ? readDialog(screen) : undefined;
  return dialog && { ...dialog, id: `${dialog.id}-${((record.startedAt % 1e9) + progress).toString(36)}` };
}

export async function dialogOf(context: Context, seen: Observation): Promise<Dialog | undefined> {
  const dialog = findDialog(seen);
  if (!dialog) return undefined;
  const { id, text, choices } = dialog;
  const [shown = '', ...labels] = [text, ...choices].map(await context.redactor());
  return { id, text: shown, choices: labels };
}

// One record that cannot be read must not hide the other sessions.
function describeBroken(name: string, error: unknown): SessionStatus {
  if (!(error instanceof StoreError)) throw error;
  const never = new Date(0).toISOString();
  return {
    name,
    agent: '',
    state: 'unknown',
    turn: 'unknown',
    cwd: '',
    createdAt: never,
    startedAt: never,
    queued: 0,
    problem: { code: error.code, message: error.message, hint: error.hint },
  };
}
