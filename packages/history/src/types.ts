import type {
  CheckResult,
  Denial,
  Hold,
  Spending,
  TurnCause,
  Outcome as FinalOutcome,
} from '@slipway/prompt-queue';
import type { Usage } from '@slipway/transcripts';

/** What came of a prompt. `open`: it has not ended yet. `unknown`: the agent does not show it. */
export type Outcome = FinalOutcome | 'open';

/** Its spending is that of all its attempts. */
export interface Turn extends Spending {
  readonly id: string;
  readonly session: string;
  /** The agent of its latest attempt. */
  readonly agent?: string;
  /** Who sent it. `terminal` is someone who typed it there. */
  readonly source: string;
  /** The prompt's beginning. A history of one `id` has this and the reply whole, as far as they are kept. */
  readonly text: string;
  readonly receipt: 'confirmed' | 'queued' | 'pasted' | 'unconfirmed' | 'failed';
  readonly outcome: Outcome;
  readonly cause?: TurnCause;
  readonly check?: CheckResult;
  /** The last 20 requests that were refused. */
  readonly denied?: readonly Denial[];
  /** The agent's own words for an error, or the reason why it was not delivered. */
  readonly error?: string;
  /** When the agent said that its limit is reset. */
  readonly resetAt?: string;
  readonly attempts: number;
  /** ISO times, of its latest attempt. */
  readonly startedAt: string;
  readonly endedAt?: string;
  /** The reply's beginning. */
  readonly reply?: string;
  /** The context at its end. */
  readonly usage?: Usage;
  /** The conversation that it is part of. */
  readonly conversationId?: string;
}

export interface HistoryEvent {
  readonly session: string;
  readonly type:
    | 'started'
    | 'restarted'
    | 'stopped'
    | 'removed'
    | 'crashed'
    | 'exited'
    | 'lost'
    | 'dialog'
    | 'answered'
    | 'held'
    | 'resumed'
    | 'moved'
    | 'blocked'
    | 'skipped';
  readonly at: string;
  readonly message: string;
}

export interface HistoryOptions {
  /** Default: all, removed ones too. */
  readonly session?: string;
  /** Only what has ended since then: a duration such as `12h`, an ISO time, or milliseconds since 1970. */
  readonly since?: string | number;
  /** Only the turn of this prompt. */
  readonly id?: string;
  /** Only turns that did not end well or had a request denied, and crashes, holds and skipped firings. */
  readonly failed?: boolean;
  /** The latest turns that are given. Default: 500. */
  readonly limit?: number;
}

/** Both lists have the oldest first. */
export interface History {
  readonly turns: Turn[];
  readonly events: HistoryEvent[];
  /** There are earlier ones, past the limit. */
  readonly more?: boolean;
}

export interface UsageOptions extends Pick<HistoryOptions, 'session' | 'since'> {
  /** Default: `session`. A day is one of this machine's, such as `2027-03-01`. */
  readonly by?: 'session' | 'source' | 'agent' | 'day';
}

export interface UsageGroup extends Spending {
  readonly name: string;
  readonly turns: number;
  /** For how many of them the agent reported no tokens. */
  readonly unreported?: number;
}

export interface Held {
  readonly cause: Hold['cause'];
  readonly since: string;
  /** Absent where only a restart or `resume` helps. */
  readonly nextTryAt?: string;
  /** The agent's own words. */
  readonly message?: string;
}
