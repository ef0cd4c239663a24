// A queue as plain data. Times are milliseconds since 1970.

/** `submitting` is stored before the agent gets the prompt, so that nobody submits it again, whoever dies in between. */
export type Phase = 'queued' | 'submitting' | 'delivered' | 'running' | 'checking' | 'done';

/** How far an attempt has come. `unconfirmed`: it may have arrived. `failed`: it certainly has not. */
export type Receipt = 'confirmed' | 'pasted' | 'unconfirmed' | 'failed';

/** `unknown`: the agent does not show it. */
export type Outcome =
  | 'ended'
  | 'interrupted'
  | 'error'
  | 'crashed'
  | 'cut-off'
  | 'check-failed'
  | 'undelivered'
  | 'unknown';

/** The causes that would fail the next prompt too. `other` is taken for one when it comes again. */
export type HoldCause = 'auth' | 'limit' | 'outage' | 'other';
export type Cause = HoldCause | 'context';

/** Why a turn has failed, or at which limit it was cut off. */
export type TurnCause = Cause | 'time' | 'tokens';

/** What bounds a turn, and what judges it. Zero or an empty text turns one off. */
export interface Limits {
  readonly maxTimeMs?: number;
  /** Over all the turn's requests, with what was read from the cache. */
  readonly maxTokens?: number;
  readonly dialogTimeoutMs?: number;
  /** A command that runs when the turn has ended. */
  readonly check?: string;
  /** How many turns the agent has to make it pass. Default: 1. */
  readonly tries?: number;
  readonly checkTimeoutMs?: number;
}

export interface CheckResult {
  readonly passed: boolean;
  /** How often it has run to its end. */
  readonly tries: number;
  /** The end of what it printed when it last failed. */
  readonly output?: string;
}

/** A request for permission that was refused. */
export interface Denial {
  readonly request: string;
  /** `policy`, `timeout`, or the sender of the answer. */
  readonly by: string;
}

/** How long the open turn has worked, and its dialog has waited, by the time `at`. */
export interface TurnClock {
  readonly at: number;
  readonly attemptId?: string;
  readonly workedMs: number;
  readonly dialogId?: string;
  readonly waitedMs: number;
}

/** A place in a transcript. */
export interface Place {
  readonly file: string;
  readonly offset: number;
  /** What the transcript's reader wants back. */
  readonly mark?: string;
  readonly idle?: boolean;
}

/** How full the model's context is, in tokens. */
export interface Usage {
  readonly used: number;
  readonly size?: number;
}

/** `input` leaves out what was read from the cache. */
export interface Tokens {
  readonly input: number;
  readonly output: number;
  readonly cached: number;
}

/** What the agent has not reported is absent. */
export interface Spending {
  readonly tokens?: Tokens;
  /** In US dollars. */
  readonly cost?: number;
}

/** A long text that the caller keeps elsewhere. */
export interface StoredText {
  readonly file: string;
  readonly chars: number;
}

export interface Failure {
  /** The agent's own words. */
  readonly message: string;
  readonly cause: Cause;
  /** When the agent said that its limit is reset. */
  readonly resetAt?: number;
  /** With `auth`: it passes by itself. */
  readonly isPassing?: boolean;
  /** With `other`: the model has refused or cut short this one request. */
  readonly isDeclined?: boolean;
}

/** One time that a prompt was given to the agent. */
export interface Attempt extends Spending {
  /** From 1. */
  readonly number: number;
  /** As the run named it. */
  readonly agent?: string;
  /** When its submission began, and then when it got its receipt. */
  readonly at: number;
  readonly receipt?: Receipt;
  readonly reason?: string;
  /** Its `pasted` will become another receipt. */
  readonly isProvisional?: boolean;
  /** It was given to a running turn. */
  readonly isSteer?: boolean;
  /** A place in the transcript from before the prompt. */
  readonly after?: Place;
  /** Its reply lies between these bytes of that file. */
  readonly startOffset?: number;
  readonly endOffset?: number;
  readonly startedAt?: number;
  readonly endedAt?: number;
  readonly outcome?: Outcome;
  readonly cause?: TurnCause;
  readonly error?: string;
  readonly usedTools?: boolean;
  readonly usage?: Usage;
}

export interface Prompt {
  readonly id: string;
  readonly phase: Phase;
  readonly source?: string;
  readonly queuedAt: number;
  /** The whole text. It goes once the prompt has ended well. */
  readonly text?: string | StoredText;
  /** The paths of its files. */
  readonly attachments?: readonly string[];
  /** Its beginning, as it may be shown. */
  readonly excerpt?: string;
  /** By which its arrival in a transcript is known. */
  readonly digest?: string;
  /** Such as `/clear`, which may end without a sign. */
  readonly isCommand?: boolean;
  /** A leading `!` is meant as a shell escape. */
  readonly raw?: boolean;
  /** Nobody sent it through this queue. It is forgotten when its turn has ended. */
  readonly isTyped?: boolean;
  /** It is for a new conversation, which has not been begun yet. */
  readonly fresh?: boolean;
  readonly expiresAt?: number;
  /** How often it may still be sent again after a failure. */
  readonly retries?: number;
  readonly hasUsedRetry?: boolean;
  /** How many of its tries have failed for an unknown cause, which may be the prompt itself. */
  readonly unknownErrors?: number;
  /** It was dropped while the agent had it, so it does not come back. */
  readonly isWithdrawn?: boolean;
  /** It has been queued again, under another id. */
  readonly isResent?: boolean;
  /** Its own, which count before those of the run. */
  readonly limits?: Limits;
  readonly check?: CheckResult;
  /** What its next attempt says in place of its text, after a check has failed. */
  readonly feedback?: string;
  /** It has used tools in this conversation, so its next attempt there only tells the agent to go on. */
  readonly continuesIn?: string;
  /** It ends with its error, unless the look that is due finds a new credential. */
  readonly needsRenewal?: boolean;
  /** While it is `checking`: what its line in the history will say of its turn. */
  readonly details?: {
    readonly reply?: string;
    readonly conversation?: { readonly id: string; readonly file: string };
  };
  /** In all its attempts. */
  readonly denied?: readonly Denial[];
  /** The latest last. */
  readonly attempts: readonly Attempt[];
}

/** The turn of the prompts that are `running`: the one that began it, and any that steered it. */
export interface OpenTurn {
  /** The place and the time of its latest event. */
  readonly offset: number;
  readonly heardAt: number;
  /** The reply's beginning. */
  readonly reply: string;
  readonly failure?: Failure;
  /** The last that the events showed. Some agents go on after one, as with a retry. */
  readonly ending?: Outcome;
  readonly usedTools?: boolean;
  /** A host has recorded its prompt, and the agent has said nothing to it yet. */
  readonly isUnread?: boolean;
  /** It has passed its limit. If it is still open at `restartAt`, the interrupt has not worked. */
  readonly cutOff?: { readonly restartAt: number; readonly cause?: 'time' | 'tokens' };
  /** What the agent has said of its tokens, and of its conversation's cost. */
  readonly reportedTokens?: Tokens;
  readonly costSoFar?: number;
  /** Since when the agent has been seen idle, although the turn has no ending. */
  readonly idleAt?: number;
}

export interface Hold {
  readonly cause: HoldCause | 'budget';
  readonly since: number;
  /** The failures in a row. */
  readonly failures: number;
  /** Absent only in a stored hold for `auth`, which then waits for a restart. */
  readonly nextTryAt?: number;
  readonly resetAt?: number;
  /** From when the credential is to be looked into. */
  readonly lookAt?: number;
  readonly agent?: string;
  /** A remedy is at hand, so it is not reported yet. */
  readonly isQuiet?: boolean;
  /** The start of the run in which it last failed. */
  readonly run: number;
  readonly message: string;
  /** Someone has ended it. Nothing waits, but until a turn has worked, a prompt that fails is still not spent. */
  readonly isLifted?: boolean;
}

/** What an agent that takes over is told, if the conversation does not come along. It goes once that agent has done something. */
export interface HandOver {
  readonly to: string;
  /** When the move began. */
  readonly at: number;
  /** The id of the conversation before the move. */
  readonly from?: string;
  readonly recap: string;
  readonly isGiven?: boolean;
  /** The conversation came along, and the agent has failed at it. */
  readonly isRefused?: boolean;
}

export interface QueueState {
  /** Those that have a receipt, in the order in which they got it, and then those that wait. */
  readonly prompts: readonly Prompt[];
  readonly turn?: OpenTurn;
  readonly hold?: Hold;
  readonly clock?: TurnClock;
  /** The latest look at the credential, and how many in this run found nothing new. `isUnproven`: the model has not answered since a new one replaced a refused one. */
  readonly renewal?: { readonly lookedAt: number; readonly vainLooks: number; readonly isUnproven?: boolean };
  /** By agent: until when it is not worth a move. */
  readonly spentUntil?: Readonly<Record<string, number>>;
  readonly handOver?: HandOver;
  /** The time of the latest limit that this queue has met or heard of. */
  readonly limitSeenAt?: number;
  /** How far the conversation has been read. */
  readonly cursor?: Place;
  readonly conversationId?: string;
  /** The time of the latest event. What is older in another file has been dealt with, as in a resumed conversation. */
  readonly readUntil?: number;
  readonly last?: { readonly outcome: Outcome; readonly cause?: TurnCause; readonly at: number };
  readonly context?: Usage;
  /** The conversation's cost at the end of the last turn. */
  readonly costSoFar?: number;
  /** The tokens since midnight, or since a hold for the budget was ended on request. */
  readonly day?: { readonly endsAt: number; readonly tokens: number };
  /** The latest dialog that is in the log. */
  readonly dialogId?: string;
  /** It has been compacted after a `context` error, and no turn has worked since. */
  readonly compactedAfterOverflow?: boolean;
  /** A turn has failed for an unknown cause, and the model has not answered since. */
  readonly hasUnknownError?: boolean;
  readonly wantsCompaction?: boolean;
}

export const EMPTY_QUEUE: QueueState = { prompts: [] };
