// How far a session's conversation has been turned into history. It is stored in the queue's file, so that an outcome,
// the hold that it causes and a prompt's return to the queue are one change.
import type { Cursor, Usage } from '@slipway/transcripts';
import type { Receipt } from '../types.js';
import type { Cause, Outcome } from './types.js';

export type FinalOutcome = Exclude<Outcome, 'open'>;

/** A prompt that belongs to a turn. */
export interface TurnPrompt {
  readonly id: string;
  readonly source: string;
  /** Its redacted beginning. */
  readonly text: string;
  readonly receipt: Receipt['receipt'];
  readonly attempt: number;
  readonly startedAt: number;
  /** Such as `/clear`, which may end without a sign. */
  readonly isCommand?: boolean;
}

export interface OpenTurn {
  /** The one that began it, and any that steered it. */
  readonly prompts: readonly TurnPrompt[];
  /** The place and the time of its latest event. */
  readonly offset: number;
  readonly heardAt: number;
  readonly reply: string;
  readonly error?: string;
  /** The last that the events showed. Some agents go on after one, as with a retry. */
  readonly ending?: FinalOutcome;
  readonly usedTools?: boolean;
  /** Since when the agent has been seen idle, although the turn has no ending. */
  readonly idleAt?: number;
}

export interface Ledger {
  readonly cursor?: Cursor;
  /** The time of the latest event. What is older in another file has been dealt with, as in a resumed conversation. */
  readonly readUntil?: number;
  readonly open?: OpenTurn;
  readonly last?: { readonly outcome: FinalOutcome; readonly cause?: Cause; readonly at: number };
  readonly context?: Usage;
  readonly dialogId?: string;
  /** It has been compacted after a `context` error, and no turn has worked since. */
  readonly isRescued?: boolean;
  readonly wantsCompaction?: boolean;
}

const EXCERPT_CHARS = 200;
/** How much of a redacted event the history looks at. */
export const EXCERPT_SOURCE_CHARS = 5000;

export function cutExcerpt(text: string, most: number = EXCERPT_CHARS): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}
