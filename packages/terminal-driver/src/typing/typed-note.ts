// What the driver itself has put into an input box, so that it can tell that from what a person typed.
// A note that is missing or damaged makes every text a person's, which is the safe side.
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { PASTE_LABEL } from '../screen/box.js';
import type { Terminal } from '../terminal.js';

/** Stands for a text, which may hold a secret. */
interface Fingerprint {
  readonly length: number;
  readonly digest: string;
}

export interface TypedNote {
  /** The latest prompts. An agent can return them to its box after an interrupt. */
  readonly prompts: readonly Fingerprint[];
  /** The paste that has not been seen to leave the box: its lines and characters, and what the box showed of it. */
  readonly pending?: { readonly sizes: readonly number[]; readonly shown?: Fingerprint };
  /** A draft was set aside, and has not been seen to come back. */
  readonly stashed?: boolean;
  /** A draft that stayed where it was when the key for that was pressed. */
  readonly stuck?: Fingerprint;
}

const PROMPTS_KEPT = 10;
const fingerprint = z.object({ length: z.number(), digest: z.string() });
const schema: z.ZodMiniType<TypedNote> = z.object({
  prompts: z.array(fingerprint),
  pending: z.optional(z.object({ sizes: z.array(z.number()), shown: z.optional(fingerprint) })),
  stashed: z.optional(z.boolean()),
  stuck: z.optional(fingerprint),
});

export function readNote(terminal: Terminal): TypedNote {
  try {
    return schema.parse(JSON.parse(terminal.loadNote()));
  } catch {
    return { prompts: [] };
  }
}

export function changeNote(terminal: Terminal, change: (note: TypedNote) => Partial<TypedNote>): void {
  const note = readNote(terminal);
  try {
    terminal.saveNote(JSON.stringify({ ...note, ...change(note) }));
  } catch {
    // An answer or an interrupt still works on a full disk.
  }
}

// Without what wrapping and an agent's own tidying may change.
export const squeeze = (text: string): string =>
  text.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '').normalize('NFC');

export function fingerprintOf(text: string): Fingerprint {
  const squeezed = squeeze(text);
  return { length: squeezed.length, digest: createHash('sha256').update(squeezed).digest('base64url') };
}

export const isTextOf = (known: Fingerprint | undefined, text: string): boolean =>
  known?.digest === fingerprintOf(text).digest;

/** The fields that say that this prompt is about to be pasted. */
export function withPaste({ prompts }: TypedNote, prompt: string): Pick<TypedNote, 'prompts' | 'pending'> {
  return {
    prompts: [...prompts, fingerprintOf(prompt)].slice(-PROMPTS_KEPT),
    pending: { sizes: [prompt.split('\n').length, prompt.length] },
  };
}

/** Whether a box's text is all the driver's own, so that clearing it loses nothing. */
export function isOwnText({ prompts, pending }: TypedNote, text: string): boolean {
  if (pending?.shown && isTextOf(pending.shown, text)) return true;
  // Its sender died before it saw the label. Agents differ by one in how they count.
  const size = PASTE_LABEL.test(text) && /^[^\]]*?(\d+) (lines|chars)\]$/.exec(text);
  if (size && pending && !pending.shown)
    return Math.abs(Number(size[1]) - (pending.sizes[size[2] === 'lines' ? 0 : 1] ?? Infinity)) <= 1;

  // Several steers come back as one text.
  let rest = squeeze(text);
  for (const prompt of prompts.toReversed())
    if (isTextOf(prompt, rest.slice(-prompt.length))) rest = rest.slice(0, -prompt.length);
  return rest === '';
}
