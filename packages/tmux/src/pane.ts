import type { Client } from './client.js';
import { TmuxError } from './error.js';

/** A pane and its program. Both are needed: a new server gives out the same pane ids again. */
export interface Pane {
  /** Such as `%3`. */
  readonly id: string;
  readonly pid: number;
}

export interface Screen {
  readonly text: string;
  /** From 0, on the visible screen. */
  readonly cursor: { readonly x: number; readonly y: number };
}

export interface CaptureOptions {
  /** Lines from above the visible screen. With it, wrapped lines are joined. */
  readonly history?: number;
  /** Keep colours and attributes as escape sequences. */
  readonly styles?: boolean;
}

const GONE = 'slipway-pane-gone';

function checkPane({ id, pid }: Pane): void {
  if (!/^%\d+$/.test(id) || !Number.isInteger(pid))
    throw new TmuxError(
      'INVALID_INPUT',
      `"${id}" is not a pane's id`,
      'Use a pane from createSession or probe.',
    );
}

function paneGone({ id }: Pane): TmuxError {
  return new TmuxError('PANE_GONE', `The program in pane ${id} has ended`, 'Nothing was sent.');
}

/**
 * Runs tmux commands only if the pane's program is alive, in the same call as the test. tmux 3.3a
 * crashes, with every session, on a paste into a dead pane.
 */
export async function ifAlive(
  client: Client,
  pane: Pane,
  then: string[],
  { before = [], otherwise = [], input }: { before?: string[][]; otherwise?: string[]; input?: string } = {},
): Promise<void> {
  checkPane(pane);
  const test = `#{&&:#{==:#{pane_id}:#{pane_pid},${pane.id}:${pane.pid}},#{==:#{pane_dead},0}}`;
  // In copy mode a paste loses its brackets, and keys go to the mode.
  const commands = [`copy-mode -q -t ${pane.id}`, ...then].join(' ; ');
  const output = await client.run(
    [
      ...before,
      [
        'if-shell',
        '-F',
        '-t',
        pane.id,
        test,
        commands,
        [...otherwise, `display-message -p ${GONE}`].join(' ; '),
      ],
    ],
    input,
  );
  if (output.includes(GONE)) throw paneGone(pane);
}

export async function capture(
  client: Client,
  pane: Pane,
  { history = 0, styles }: CaptureOptions = {},
): Promise<Screen> {
  checkPane(pane);
  const flags = [
    ...(history > 0 ? ['-J', '-S', String(-Math.round(history))] : []),
    ...(styles ? ['-e'] : []),
  ];
  const output = await client.run([
    ['display-message', '-p', '-t', pane.id, '#{pane_pid} #{cursor_x} #{cursor_y}'],
    ['capture-pane', '-p', '-t', pane.id, ...flags],
  ]);
  const [first = '', ...lines] = output.split('\n');
  const [pid, x = 0, y = 0] = first.split(' ').map(Number);
  if (pid !== pane.pid) throw paneGone(pane);
  return {
    text: lines
      .map((line) => line.trimEnd())
      .join('\n')
      .trimEnd(),
    cursor: { x, y },
  };
}
