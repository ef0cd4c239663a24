import {
  clearScreenDown,
  createInterface,
  cursorTo,
  moveCursor,
  type Interface,
  type Key,
} from 'node:readline';
import type { JournalRecord } from '../journal/records.js';
import { blankSealed } from '../journal/sealed.js';
import type { HostDialog, HostStatus } from '../protocol.js';
import { describeAnswers } from './dialogs.js';

export interface Streams {
  readonly input: NodeJS.ReadStream;
  readonly output: NodeJS.WriteStream;
}

export interface ConsoleActions {
  /** If it throws, the message is shown and the text stays in the box. */
  submit(text: string): Promise<void>;
  interrupt(): void;
}

const LABELS: Record<Exclude<HostStatus['turn'], 'waiting'>, string> = {
  starting: '(starting) > ',
  idle: '> ',
  working: '(working; Esc interrupts) > ',
};
const BRACKETED_PASTE_ON = '\x1b[?2004h';
// Stands for a pasted line end, since the box has one line.
const LINE_END = '⏎';
const REDRAW_MS = 30;

/** The conversation on a terminal, above a box for prompts and answers. Anywhere else it only prints. */
export class Console {
  readonly #streams: Streams;
  readonly #actions: ConsoleActions;
  #box?: Interface;
  #turn: HostStatus['turn'] = 'starting';
  /** What has not scrolled away yet. Its last line may still grow. */
  #unprinted = '';
  #redraw?: NodeJS.Timeout;
  #isPasting = false;
  /** What the open dialog takes. */
  #answers = describeAnswers();

  constructor(streams: Streams, actions: ConsoleActions) {
    [this.#streams, this.#actions] = [streams, actions];
    // The terminal can go away at any moment.
    for (const stream of [streams.input, streams.output]) stream.on('error', () => {});
    if (!streams.input.isTTY || !streams.output.isTTY) return;
    streams.output.write(BRACKETED_PASTE_ON);
    streams.input.prependListener('keypress', (_text, key: Key) => this.#onKey(key));
    this.#openBox();
  }

  showTurn(turn: HostStatus['turn']): void {
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#add('');
  }

  showText(text: string, startsMessage: boolean): void {
    if (startsMessage) this.#endLine();
    this.#add(text);
  }

  /** Text is shown as it streams, and so not from its record. */
  showRecord(record: JournalRecord): void {
    if (record.type === 'prompt') this.showLine(blankSealed(record.text).replace(/^/gm, '> '));
    if (record.type === 'tool') this.showLine(`  ${record.name}: ${blankSealed(record.input)}`);
    if (record.type === 'notice') this.showLine(`[${blankSealed(record.text)}]`);
    if (record.type === 'failed') this.showLine(record.message);
    if (record.type === 'ended')
      this.showLine(
        record.error
          ? `[error] ${record.error}\n`
          : record.stopReason === 'cancelled'
            ? '[interrupted]\n'
            : '',
      );
  }

  showDialog(dialog: HostDialog): void {
    const { text, choices, isQuestion } = dialog;
    this.#answers = describeAnswers(dialog);
    // A question has its choices in its text.
    const listed = choices.map((label, index) => `  ${index + 1}. ${label}`);
    this.showLine(
      (isQuestion ? ['The agent asks:', text] : ['The agent asks for permission:', text, ...listed]).join(
        '\n',
      ),
    );
  }

  showLine(text: string): void {
    this.#endLine();
    this.#add(`${text}\n`);
  }

  /** Prints what is left, without the box. */
  close(): void {
    clearTimeout(this.#redraw);
    this.#eraseBox();
    this.#box?.removeAllListeners('close').close();
    this.#box = undefined;
    this.#streams.output.write(this.#unprinted);
  }

  #openBox(): void {
    this.#box = createInterface({ ...this.#streams, terminal: true, escapeCodeTimeout: 50, prompt: '' })
      .on('error', () => {})
      .on('SIGINT', () => (this.#box?.line ? this.#takeLine() : this.#actions.interrupt()))
      // Neither Ctrl-Z nor Ctrl-D may take the agent away from its other users.
      .on('SIGTSTP', () => {})
      .on('close', () => setImmediate(() => this.#streams.input.readable && this.#openBox()));
    this.#add('');
  }

  /** Sees each key before the box does, and takes those that the box would act on in its own way. */
  #onKey(key: Key): void {
    if (key.name === 'paste-start' || key.name === 'paste-end') this.#isPasting = key.name === 'paste-start';
    if (key.name === 'escape' && !this.#isPasting) this.#actions.interrupt();
    if (key.name !== 'return' && key.name !== 'enter') return;
    // The box ignores an unknown key that is held with Ctrl.
    Object.assign(key, { name: 'taken', ctrl: true, meta: false });
    if (this.#isPasting) return this.#box?.write(LINE_END);
    const line = this.#takeLine();
    if (!line.trim()) return;
    this.#actions.submit(line.replaceAll(LINE_END, '\n')).catch(({ message }: Error) => {
      this.showLine(`[${message}]`);
      this.#box?.write(line);
    });
  }

  #takeLine(): string {
    const line = this.#box?.line ?? '';
    for (const name of ['e', 'u']) this.#box?.write(null, { ctrl: true, name });
    return line;
  }

  #endLine(): void {
    if (/[^\n]$/.test(this.#unprinted)) this.#add('\n');
  }

  #add(text: string): void {
    // The agent's text must not be able to drive the terminal.
    this.#unprinted += text.replaceAll('\r\n', '\n').replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/g, '\ufffd');
    this.#redraw ??= setTimeout(() => this.#draw(), REDRAW_MS);
  }

  #draw(): void {
    this.#redraw = undefined;
    const { output } = this.#streams;
    const width = output.columns || 80;
    let end = this.#unprinted.lastIndexOf('\n') + 1;
    // A line that is still growing is redrawn with the box, so it is kept short by breaking it at a space.
    if (this.#unprinted.length - end > 4 * width) {
      const space = this.#unprinted.lastIndexOf(' ');
      end = space > this.#unprinted.length - width ? space + 1 : this.#unprinted.length;
    }
    const finished = this.#unprinted.slice(0, end).replace(/[^\n]$/, '$&\n');
    this.#unprinted = this.#unprinted.slice(end);

    const rows = this.#eraseBox();
    // The box begins its own redraw by moving up over the rows that it had.
    output.write(finished + '\n'.repeat(rows));
    const label = this.#turn === 'waiting' ? `${this.#answers} > ` : LABELS[this.#turn];
    this.#box?.setPrompt(`${this.#unprinted && `${this.#unprinted}\n`}${label}`);
    this.#box?.prompt(true);
  }

  /** Gives the number of rows that the box had above the cursor. */
  #eraseBox(): number {
    if (!this.#box) return 0;
    const { output } = this.#streams;
    const { rows } = this.#box.getCursorPos();
    moveCursor(output, 0, -rows);
    cursorTo(output, 0);
    clearScreenDown(output);
    return rows;
  }
}
