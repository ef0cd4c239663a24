import type { PermissionRequest, SessionUpdate } from '@slipway/acp-client';
import type { JournalRecord } from '../journal/records.js';
import { summariseCall } from './request-text.js';
import type { Secrets } from './secrets.js';

type ToolCall = PermissionRequest['toolCall'];

// A message is written whole, unless the agent pauses for this long or it grows this large.
const PAUSE_MS = 1500;
const MOST_MESSAGE_CHARS = 256 * 1024;
const MOST_REMEMBERED = 200;
const MOST_INPUT_CHARS = 64_000;

/** Turns an agent's stream of updates into the journal's records: whole messages, and one line for each tool call. */
export class Narrator {
  readonly #secrets: Secrets;
  readonly #write: (record: JournalRecord) => void;
  #unwrittenText = '';
  #isMessageBegun = false;
  #lastUsage = '';
  #pause?: NodeJS.Timeout;
  /** `null` once a call has been written. */
  readonly #calls = new Map<string, ToolCall | null>();
  readonly #noticesGiven = new Set<string>();

  constructor(secrets: Secrets, write: (record: JournalRecord) => void) {
    this.#secrets = secrets;
    this.#write = write;
  }

  addText(text: string, startsMessage: boolean): void {
    if (startsMessage) this.#endMessage();
    this.#unwrittenText += text;
    clearTimeout(this.#pause);
    if (this.#unwrittenText.length > MOST_MESSAGE_CHARS) this.#writeTextSoFar();
    this.#pause = setTimeout(() => this.#writeTextSoFar(), PAUSE_MS);
  }

  /** A call is announced before its input is known, so it is written once it has some, runs or asks. */
  addCall(update: ToolCall, { isAsking = false }: { isAsking?: boolean } = {}): void {
    this.#announceCall(update, isAsking);
    if (update.status === 'completed' || update.status === 'failed')
      this.#write({
        type: 'tool-ended',
        callId: update.toolCallId,
        status: update.status === 'failed' ? 'failed' : 'ran',
      });
  }

  #announceCall(update: ToolCall, isAsking: boolean): void {
    const known = this.#calls.get(update.toolCallId);
    if (known === null) return;
    const said = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
    const call = { ...known, ...Object.fromEntries(said) } as ToolCall;
    const hasInput = Object.keys(call.rawInput ?? {}).some((key) => key !== 'cwd');
    if (isAsking || hasInput || (call.status ?? 'pending') !== 'pending') this.#writeCall(call);
    else this.#calls.set(call.toolCallId, call);
  }

  /** Codex repeats its warnings in every turn, so each is written once. */
  addNotice({ title, description }: Extract<SessionUpdate, { sessionUpdate: 'notice' }>): void {
    const text = this.#secrets.blank([title, description].filter(Boolean).join(' '));
    if (this.#noticesGiven.has(text)) return;
    if (this.#noticesGiven.size >= MOST_REMEMBERED) this.#noticesGiven.clear();
    this.#noticesGiven.add(text);
    this.#write({ type: 'notice', text });
  }

  addUsage({ used, size, cost }: Extract<SessionUpdate, { sessionUpdate: 'usage_update' }>): void {
    if (cost?.currency === 'USD' && cost.amount > 0) this.#write({ type: 'spent', costSoFar: cost.amount });
    if (`${used} ${size}` !== this.#lastUsage) this.#write({ type: 'usage', used, size });
    this.#lastUsage = `${used} ${size}`;
  }

  /** Writes all that was waiting for more. */
  flush(): void {
    this.#endMessage();
    for (const call of this.#calls.values()) if (call) this.#writeCall(call);
    if (this.#calls.size > MOST_REMEMBERED) this.#calls.clear();
  }

  #writeCall(call: ToolCall): void {
    this.#endMessage();
    this.#calls.set(call.toolCallId, null);
    const input = this.#secrets.hide(summariseCall(call));
    const cut = input.length - MOST_INPUT_CHARS;
    this.#write({
      type: 'tool',
      callId: call.toolCallId,
      name: call.name ?? call.kind ?? 'tool',
      input:
        cut > 0 ? `${input.slice(0, MOST_INPUT_CHARS)}\n[${cut} more characters are not recorded]` : input,
    });
  }

  #writeTextSoFar(): void {
    const [safe, held] = this.#secrets.hideSoFar(this.#unwrittenText);
    if (!safe.trim()) return;
    this.#writeText(safe);
    this.#unwrittenText = held;
  }

  #endMessage(): void {
    clearTimeout(this.#pause);
    if (this.#unwrittenText.trim()) this.#writeText(this.#secrets.hide(this.#unwrittenText));
    this.#unwrittenText = '';
    this.#isMessageBegun = false;
  }

  #writeText(text: string): void {
    this.#write({ type: 'text', text, continues: this.#isMessageBegun || undefined });
    this.#isMessageBegun = true;
  }
}
