// What goes into the reducer, and what comes out.
import type {
  CheckResult,
  Denial,
  Failure,
  Hold,
  Limits,
  TurnCause,
  Outcome,
  Place,
  Prompt,
  Receipt,
  Spending,
  Tokens,
  Usage,
} from './state.js';

/** One life of the agent's process. */
export interface Run {
  readonly startedAt: number;
  /** Any name. */
  readonly agent?: string;
  /** For a session that can move: its first choice, and then its fallbacks. */
  readonly agents?: readonly string[];
  /** Its credential may have changed by the time it is refused. `repeatedly`: a command fetches it, so it may also change later. */
  readonly renewal?: 'once' | 'repeatedly';
  /** It has new settings. No prompt goes before the agent has been restarted with them, which is tried from this time. */
  readonly reloadAt?: number;
  /** Its credential should be fetched again after this long. */
  readonly refreshMs?: number;
  /** The queue is held for the rest of a day on which its turns have spent this many. */
  readonly dailyTokens?: number;
  /** Its prompts and replies can be read as events. Default: yes. */
  readonly hasConversation?: boolean;
  /** Its events can show the end of a turn that then goes on. */
  readonly endsEarly?: boolean;
  /** The turn that was open at this place has been interrupted, whatever the transcript says. */
  readonly interruptedAt?: Place;
  /** The size of context past which to compact: a share such as `70%`, or a number of tokens. */
  readonly compactAt?: string;
  /** For all its turns, also those that nobody sent. Only a prompt that was sent is checked. */
  readonly limits?: Limits;
  /** Each of its dialogs is a request, and never a panel that a person has opened. */
  readonly hasOnlyRequests?: boolean;
}

/** One request to the model. */
export interface ModelRequest extends Spending {
  readonly at: number;
  readonly isOfSubagent?: boolean;
}

/** For an input that may close a turn or cut it off: the requests since `findMeteringStart`. */
interface Metered {
  readonly requests?: readonly ModelRequest[];
}

/** The agent at one moment. */
export interface Observation {
  /** No part of it was seen before this time. */
  readonly at: number;
  /** `stopped`: it should not run. `ended`: it should, or did, and does not. `unknown`: it could not be seen. */
  readonly state: 'starting' | 'running' | 'stopped' | 'ended' | 'unknown';
  readonly turn: 'idle' | 'working' | 'waiting' | 'unknown';
  readonly endedAt?: number;
  /** The end of its conversation. */
  readonly cursor?: Place;
  readonly dialog?: { readonly id: string; readonly text: string };
  /** Someone has half typed a text. `canMove`: that can be set aside for a prompt, and put back. */
  readonly draft?: { readonly canMove: boolean };
  /** It is idle behind its menu at a usage limit. */
  readonly atLimitMenu?: boolean;
  /** For an agent without a conversation: the error that it shows. */
  readonly failure?: Failure;
}

/** Its texts must be fit to show. `offset` is the byte after its record. */
export type AgentEvent = { readonly at?: number; readonly offset: number } & (
  | {
      readonly type: 'prompt' | 'command';
      readonly text: string;
      readonly digest?: string;
      readonly id?: string;
      /** It has an id, and joins the open turn all the same. */
      readonly steers?: boolean;
    }
  | { readonly type: 'text'; readonly text: string; readonly continues?: boolean }
  | { readonly type: 'error'; readonly failure: Failure; readonly crashed?: boolean }
  | { readonly type: 'usage'; readonly usage: Usage }
  | { readonly type: 'spent'; readonly tokens?: Tokens; readonly costSoFar?: number }
  | { readonly type: 'denied'; readonly denial: Denial }
  /** A hook has kept a prompt from the model. */
  | { readonly type: 'blocked'; readonly text: string }
  /** By the agent itself, unless a turn is open. `resumes`: it goes on with the turn that met a limit. */
  | { readonly type: 'turn-began'; readonly resumes?: boolean }
  | { readonly type: 'tool' | 'turn-ended' | 'interrupted' }
);

export interface NewPrompt extends Pick<
  Prompt,
  'id' | 'source' | 'raw' | 'fresh' | 'expiresAt' | 'retries' | 'limits' | 'attachments'
> {
  readonly text: string;
  /** What may be shown of it. Default: its beginning. */
  readonly excerpt?: string;
}

export interface Settlement {
  readonly receipt: Receipt;
  readonly reason?: string;
  /** A place in the transcript from before the prompt. */
  readonly after?: Place;
  /** A `pasted` that a later `receipt` input resolves. */
  readonly isProvisional?: boolean;
}

/** `queued`: the agent certainly does not have the prompt, so it can be submitted again. */
export type Submission = Settlement | { readonly receipt: 'queued'; readonly reason: string };

/** A usage limit, as the queues that share a credential tell one another. */
export interface LimitReport {
  readonly failedAt: number;
  readonly resetAt?: number;
  readonly nextTryAt: number;
  readonly message: string;
}

/** `renew`: work out the credential again, restart the agent if it has changed, and give `looked`. `move`: give `moving`, and then start that agent. */
export type Remedy =
  | { readonly type: 'renew' }
  | { readonly type: 'reload' }
  | { readonly type: 'move'; readonly agent: string; readonly isFresh?: boolean };

/** A fact. */
export type Input =
  /** An id that the queue knows is ignored. With `refusal`, the prompt fails at once, and keeps its text. */
  | {
      readonly type: 'added';
      readonly prompt: NewPrompt;
      readonly refusal?: string;
      readonly replaces?: string;
    }
  /** All that wait, or those with these ids. */
  | { readonly type: 'dropped'; readonly reason: string; readonly ids?: readonly string[] }
  | { readonly type: 'resumed' }
  /** The caller could submit now: the next prompt, or `steer` ahead of the queue. */
  | {
      readonly type: 'offered';
      readonly observation: Observation;
      readonly steer?: string;
      readonly run?: Run;
    }
  /** `digest` is that of what was sent, if that was not the prompt's own text. */
  | {
      readonly type: 'submitted';
      readonly id: string;
      readonly submission: Submission;
      readonly digest?: string;
    }
  /** `run` is the one whose credential was looked into. */
  | { readonly type: 'looked'; readonly run: Run; readonly isRenewed: boolean }
  | {
      readonly type: 'moving';
      readonly run: Run;
      readonly agent: string;
      readonly conversationId?: string;
      readonly recap: string;
    }
  | { readonly type: 'not-moved'; readonly run: Run; readonly agent: string }
  /** By a queue with the same credential. */
  | { readonly type: 'limit-reported'; readonly run: Run; readonly limit: LimitReport }
  /** Resolves a provisional `pasted` receipt. */
  | { readonly type: 'receipt'; readonly id: string; readonly settlement: Settlement }
  /** What came of a `restart` effect. */
  | { readonly type: 'restarted'; readonly id: string; readonly failure?: string }
  /** What came of a `compact` effect. An agent that cannot compact has no such prompt. */
  | { readonly type: 'compaction'; readonly prompt?: NewPrompt }
  /** The transcript has these events up to `cursor`. Give none while a prompt is `submitting`. */
  | (Metered & {
      readonly type: 'read';
      readonly run: Run;
      readonly events: readonly AgentEvent[];
      readonly cursor: Place;
      readonly conversationId?: string;
    })
  /** The agent has left the transcript that was read last. */
  | { readonly type: 'conversation-left'; readonly run: Run }
  /** Give it after the events up to then. `isEnding`: the agent is about to be ended on purpose. */
  | (Metered & {
      readonly type: 'observed';
      readonly run: Run;
      readonly observation: Observation;
      readonly isEnding?: boolean;
    })
  /** After `observed`, from the one caller that carries out limits and checks. It must come every few seconds. */
  | (Metered & { readonly type: 'watched'; readonly run: Run; readonly observation: Observation })
  /** What came of a `check` effect. `failure` says how it failed, such as "exited with status 1". */
  | {
      readonly type: 'checked';
      readonly id: string;
      readonly tries: number;
      readonly failure?: string;
      readonly output: string;
    }
  | { readonly type: 'checks-interrupted' }
  /** Give it before the answer, which may end the turn, and again with `isRevoked` if that has failed. */
  | { readonly type: 'denied'; readonly denial: Denial; readonly isRevoked?: boolean }
  | { readonly type: 'time-passed' };

/** A wish. Store the state before you carry it out. */
export type Effect =
  | Remedy
  /** Tell the queues that have the same credential: of a limit, or that it worked at that time. */
  | { readonly type: 'report-limit'; readonly limit: LimitReport }
  | { readonly type: 'clear-limit'; readonly at: number }
  | { readonly type: 'submit'; readonly prompt: Prompt }
  /** Start the agent again in a new conversation, for this prompt. */
  | { readonly type: 'restart'; readonly id: string }
  /** Leave the agent's menu without accepting anything, and then offer again. */
  | { readonly type: 'close-limit-menu' }
  /** If the agent means to take up its failed turn by itself at the reset, keep it from that. It may be wished again. */
  | { readonly type: 'cancel-continuation' }
  /** End the turn. If that has not worked, `replace-agent` starts the agent again in its conversation. */
  | { readonly type: 'interrupt' | 'replace-agent' }
  | { readonly type: 'deny'; readonly dialogId: string }
  /** It is wished for until `checked` has come for this `tries`. */
  | {
      readonly type: 'check';
      readonly id: string;
      readonly tries: number;
      readonly command: string;
      readonly timeoutMs: number;
    }
  /** Find the prompt that compacts the conversation. */
  | { readonly type: 'compact' };

/** What has become of a prompt so far, by its latest attempt. Its spending is that of all. */
export interface TurnReport extends Spending {
  readonly id: string;
  readonly agent?: string;
  /** What each agent has spent, if more than one has tried it. */
  readonly shares?: readonly (Spending & { readonly agent?: string })[];
  readonly source?: string;
  readonly text: string;
  readonly receipt: Receipt | 'queued';
  /** `open`: it is running, or is back in the queue. */
  readonly outcome: Outcome | 'open';
  readonly cause?: TurnCause;
  readonly check?: CheckResult;
  readonly denied?: readonly Denial[];
  readonly error?: string;
  readonly resetAt?: number;
  readonly attempts: number;
  readonly startedAt: number;
  readonly endedAt?: number;
  readonly reply?: string;
  readonly usage?: Usage;
  readonly conversation?: { readonly id: string; readonly file: string };
}

/** A line for the history. A later report of a prompt replaces an earlier one. */
export type Entry =
  | { readonly type: 'turn'; readonly turn: TurnReport }
  | { readonly type: 'held' | 'resumed'; readonly at: number; readonly hold: Hold }
  | { readonly type: 'dialog'; readonly at: number; readonly id: string; readonly text: string };
