import type { ScreenDriver } from '@slipway/agents';
import type { Cursor, TranscriptEvent } from '@slipway/transcripts';
import { squeeze } from './typed-note.js';

export interface Prompt {
  readonly text: string;
  /** A leading `!` runs a shell command. Otherwise it is kept from doing so. */
  readonly raw?: boolean;
  /** Paths in the text that are pasted by themselves, for an agent that attaches an image only then. */
  readonly pastedAlone?: readonly string[];
  /** Whether an event is its arrival. Default: the event has its text, apart from white space. */
  readonly isArrival?: (event: TranscriptEvent) => boolean;
}

/** What became of one prompt. */
export type Submission =
  /** The agent has it. `after` is the place just before it in the transcript. */
  | { readonly receipt: 'confirmed'; readonly after?: Cursor }
  /** It went to a program whose screen is unknown. */
  | { readonly receipt: 'pasted' }
  /** The agent certainly does not have it, so it can be submitted again. */
  | { readonly receipt: 'queued'; readonly reason: string }
  /** The agent may have it. */
  | { readonly receipt: 'unconfirmed'; readonly reason: string }
  | { readonly receipt: 'failed'; readonly reason: string };

export function recognizerOf({ text, isArrival }: Prompt): (event: TranscriptEvent) => boolean {
  if (isArrival) return isArrival;
  const wanted = squeeze(text);
  return (event) =>
    (event.type === 'prompt' || event.type === 'queued' || event.type === 'command') &&
    squeeze(event.text) === wanted;
}

/** The prompt that compacts the conversation. */
export const compactCommandOf = ({ compact = '/compact' }: ScreenDriver): string => compact;
