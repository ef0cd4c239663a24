import type { ConversationPart, TranscriptEvent } from '@slipway/client';
import { SvelteMap } from 'svelte/reactivity';
import { client } from '../daemon/api.js';

export type Entry = TranscriptEvent | { readonly type: 'new-conversation'; readonly at?: string };

const PAGE_BYTES = 256 * 1024;

/** The end of a session's conversation, and as much before it as the user has asked for. */
export class Transcript {
  entries = $state.raw<readonly Entry[]>([]);
  /** Set while there are turns before those that are loaded. */
  earlier = $state<string>();
  readonly callStatuses: Map<string, string> = new SvelteMap();
  readonly #session: string;
  readonly #conversationId?: string;
  #cursor?: string;
  #file?: string;

  constructor(session: string, conversationId?: string) {
    this.#conversationId = conversationId;
    this.#session = session;
  }

  async loadNew(): Promise<void> {
    const batch = await this.#read({ after: this.#cursor });
    const isNew =
      this.#file !== undefined && (batch.transcript ?? this.#file) !== this.#file && this.entries.length > 0;
    if (!this.#cursor) this.earlier = batch.earlier;
    if (isNew) this.earlier = undefined;
    this.#cursor = batch.cursor ?? this.#cursor;
    this.#file = batch.transcript ?? this.#file;
    const added: readonly Entry[] = isNew ? [{ type: 'new-conversation' }, ...batch.events] : batch.events;
    if (added.length > 0) this.entries = [...this.entries, ...added];
    if (batch.more) await this.loadNew();
  }

  async loadEarlier(): Promise<void> {
    const batch = await this.#read({ before: this.earlier });
    this.earlier = batch.earlier;
    this.entries = [...batch.events, ...this.entries];
  }

  async #read(place: { after?: string; before?: string }): Promise<ConversationPart> {
    const batch = await client.sessions.conversation(this.#session, {
      ...place,
      conversationId: this.#conversationId,
      tailBytes: PAGE_BYTES,
    });
    // An agent reports a call that was denied as failed, too.
    for (const { callId, status } of batch.callResults ?? [])
      if (this.callStatuses.get(callId) !== 'denied') this.callStatuses.set(callId, status);
    return batch;
  }
}
