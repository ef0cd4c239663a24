import { setTimeout as delay } from 'node:timers/promises';
import type { Client } from '../server/client.js';
import { hasCode, TmuxError } from '../error.js';
import { ifAlive, type Pane } from './pane.js';

type NamedKey =
  | 'Enter'
  | 'Tab'
  | 'BTab'
  | 'Escape'
  | 'Space'
  | 'BSpace'
  | 'Up'
  | 'Down'
  | 'Left'
  | 'Right'
  | 'Home'
  | 'End';

/** A named key, `F1` to `F12`, Enter with modifiers (`C-Enter`, `M-S-Enter`), a letter with Ctrl or Alt (`C-c`, `M-x`), or one letter or digit. */
export type Key = NamedKey | `${'C' | 'M'}-${string}` | (string & {});

export interface PasteOptions {
  /** Pressed after the text, with nothing from another sender in between. */
  readonly submit?: Key;
  /**
   * Presses `submit` this much later, for a program that takes a key right after a paste as part of it. The server
   * does that even if the caller dies, but another sender may come in between.
   */
  readonly submitDelayMs?: number;
}

const KEY =
  /^((C-)?(M-)?(S-)?Enter|F([1-9]|1[0-2])|B?Tab|Escape|B?Space|Up|Down|Left|Right|Home|End|([CM]-)?[A-Za-z\d])$/;
const MAX_BYTES = 1024 * 1024;
// Up to here, text reaches tmux in one write. Past it, a sender that dies midway would leave half a text to be submitted.
const ONE_WRITE_BYTES = 8 * 1024;

const TIMER_SLACK_MS = 20;

let pastes = 0;

export async function paste(
  client: Client,
  pane: Pane,
  text: string,
  { submit, submitDelayMs = 0 }: PasteOptions = {},
): Promise<void> {
  // Room for a caller's framing, such as a space at each end.
  if (Buffer.byteLength(text.trim()) > MAX_BYTES || text.length > MAX_BYTES + 16)
    throw new TmuxError(
      'INVALID_INPUT',
      'The text is over the limit of 1 MB for a paste',
      'Pass it as a file.',
    );
  const keys = submit === undefined ? [] : [submit];
  if (text === '') return sendKeys(client, pane, keys);

  // The unnamed buffer is shared by the whole server, so concurrent senders would swap their texts.
  const buffer = `slipway-${process.pid}-${pastes++}-${Math.random().toString(36).slice(2, 8)}`;
  const input = defuse(text);
  const load = [['load-buffer', '-b', buffer, '-']];
  const presses = pressing(pane, keys).map((press) =>
    submitDelayMs > 0
      ? `run-shell -b -d ${submitDelayMs / 1000} -C 'copy-mode -q -t ${pane.id} ; ${press}'`
      : press,
  );
  const then = [`paste-buffer -d -p -r -b ${buffer} -t ${pane.id}`, ...presses];
  const otherwise = [`delete-buffer -b ${buffer}`];
  try {
    const isShort = Buffer.byteLength(input) <= ONE_WRITE_BYTES;
    if (!isShort) await client.run(load, input);
    await ifAlive(client, pane, then, isShort ? { before: load, otherwise, input } : { otherwise });
  } catch (error) {
    if (!hasCode(error, 'SERVER_GONE', 'TMUX_MISSING'))
      await client.run([['delete-buffer', '-b', buffer]]).catch(() => {});
    throw error;
  }
  if (submitDelayMs > 0) await delay(submitDelayMs + TIMER_SLACK_MS);
}

export async function sendKeys(client: Client, pane: Pane, keys: readonly Key[]): Promise<void> {
  await ifAlive(client, pane, pressing(pane, keys));
}

/** Control characters as their visible symbols, such as ␛: an escape could end the paste, and the rest would act as keys. */
export function defuse(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/g, (char) => {
    const code = char.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : code === 0x7f ? '␡' : '\ufffd';
  });
}

function pressing(pane: Pane, keys: readonly Key[]): string[] {
  // tmux would type a name that it does not know as text.
  const unknown = keys.find((key) => !KEY.test(key));
  if (unknown !== undefined)
    throw new TmuxError('INVALID_INPUT', `"${unknown}" is not a key`, 'Text goes through paste.');
  return keys.length > 0 ? [`send-keys -t ${pane.id} ${keys.map(spell).join(' ')}`] : [];
}

/** tmux drops Enter's modifiers unless both it and the program have turned on extended keys, so their `CSI u` is sent as it is. */
function spell(key: Key): string {
  if (!key.endsWith('-Enter')) return key;
  const bits = ['S-', 'M-', 'C-'].reduce((sum, name, bit) => sum + (key.includes(name) ? 2 ** bit : 0), 0);
  return `Escape 0x5b 1 3 0x3b ${bits + 1} u`;
}
