import type { Receipt } from '@slipway/client';
import * as z from 'zod/mini';
import { client, hasCode } from '../daemon/api.js';
import { Action } from '../ui/action.svelte.js';

const storedSchema = z.object({
  text: z.string(),
  pending: z.optional(z.object({ id: z.string(), text: z.string() })),
});

async function toAttachment(file: File): Promise<{ name: string; data: string }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

/** What is typed for one session. It outlives the box, and a reload of the tab. */
export class PromptDraft {
  static readonly #all = new Map<string, PromptDraft>();

  readonly sending: Action = new Action();
  receipt = $state.raw<Receipt>();
  /** They go with the next prompt. A reload drops them. */
  files = $state.raw<readonly File[]>([]);
  #text = $state('');
  /** A prompt whose answer has not come. It is repeated under its id, so that it cannot arrive twice. */
  #pending?: { id: string; text: string };
  readonly #session: string;

  private constructor(session: string) {
    this.#session = session;
    const stored = storedSchema.safeParse(
      JSON.parse(sessionStorage.getItem(`slipway-prompt ${session}`) ?? '{}'),
    ).data;
    this.#text = stored?.text ?? '';
    this.#pending = stored?.pending;
  }

  static of(session: string): PromptDraft {
    const draft = this.#all.get(session) ?? new PromptDraft(session);
    this.#all.set(session, draft);
    return draft;
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    sessionStorage.setItem(
      `slipway-prompt ${this.#session}`,
      JSON.stringify({ text, pending: this.#pending }),
    );
  }

  /** The box is emptied at once, so that typing can go on. A prompt that did not go is put back. */
  async send(): Promise<void> {
    const prompt =
      this.#pending?.text === this.text ? this.#pending : { id: crypto.randomUUID(), text: this.text };
    this.#pending = prompt;
    this.text = '';
    await this.#deliver(prompt);
  }

  /** Settles a send whose answer was cut off, as by a reload. */
  async resume(): Promise<void> {
    const prompt = this.#pending;
    if (!prompt) return;
    if (!this.text.startsWith(prompt.text)) return this.#deliver(prompt);
    // It was put back into the box, and leaves it again only if it did arrive.
    const { receipts } = await client.sessions.receipts(this.#session);
    this.receipt = receipts.find(({ id, receipt }) => id === prompt.id && receipt !== 'failed');
    if (!this.receipt) return;
    this.#pending = undefined;
    this.text = this.text.replace(prompt.text, '').trimStart();
  }

  async #deliver(prompt: { id: string; text: string }): Promise<void> {
    let returned = prompt.text;
    this.receipt = undefined;
    try {
      const { files } = this;
      const attachments = await Promise.all(files.map(toAttachment));
      this.receipt = await client.sessions.send(this.#session, { ...prompt, attachments });
      this.#pending = undefined;
      if (this.receipt.receipt === 'failed') return;
      returned = '';
      this.files = this.files.filter((file) => !files.includes(file));
    } catch (error) {
      if (!hasCode(error, 'NO_ANSWER')) this.#pending = undefined;
      throw error;
    } finally {
      this.text = [returned, this.text].filter(Boolean).join('\n\n');
    }
  }
}
