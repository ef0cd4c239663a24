import type { SuggestedFix } from '@slipway/errors';

/** `assistant.threads.setStatus` or `agents.sessions.setStatus`. */
export type StatusMethod = 'assistant' | 'agents';

export interface SlackAccess {
  readonly botToken: string;
  readonly appToken: string;
  /** Default: Slack's. */
  readonly apiUrl?: string;
  /** The session of each channel, by the channel's id. */
  readonly channels: Readonly<Record<string, string>>;
  /** Ends every request. */
  readonly signal: AbortSignal;
}

export interface BridgeOptions<Cursor = unknown> extends SlackAccess {
  readonly sessions: BridgeSessions<Cursor>;
  /** The ids of the people who may prompt, stop and answer. Empty means nobody. */
  readonly allow: readonly string[];
  /** For one record a channel. */
  readonly stateFolder: string;
  /** Attachments are removed from it after 30 days. */
  readonly attachmentFolder: string;
  /** Default: `assistant`. */
  readonly statusMethod?: StatusMethod;
  /** Hides secrets in all that is posted. The two tokens are hidden anyway. */
  readonly redact?: (text: string) => string;
  /** Between looks at the sessions, and between posts in a channel. Default: 1000. */
  readonly intervalMs?: number;
  /** `source` names the connection, or a part of a channel's work. A problem stands until a call without one. */
  readonly onProblem?: (source: string, problem?: Error) => void;
}

/** What the bridge needs of the agents. `Cursor` is any JSON of yours. */
export interface BridgeSessions<Cursor = unknown> {
  /** `send` gives the agent the `attachments`. Otherwise the text has their paths. */
  readonly takesAttachments?: boolean;
  /** Asked once a second, so it should be cheap. */
  list(): Promise<readonly SessionView[]>;
  /** A second call with the same `id` must send nothing, and give the first one's receipt. `attachments` are the paths of the message's files. */
  send(
    name: string,
    text: string,
    options: { readonly id: string; readonly attachments?: readonly string[] },
  ): Promise<SessionReceipt>;
  /** Recent ones, to learn what became of those that were queued. */
  receipts(name: string): Promise<readonly SessionReceipt[]>;
  /** What came after a cursor. Without one it begins at the start, and with `end` at the end. */
  conversation(
    name: string,
    after?: Cursor | 'end',
  ): Promise<{ readonly events: readonly SessionEvent[]; readonly cursor?: Cursor }>;
  interrupt(name: string): Promise<unknown>;
  /** `answer` is a number from 1, several as in `1,3`, `esc`, or a text. It must refuse another dialog than `dialogId`, and gives the label. */
  answer(
    name: string,
    answer: string | { readonly text: string },
    options: { readonly dialogId: string },
  ): Promise<string>;
}

export interface SessionView {
  /** Its turn has written nothing for 15 minutes, or it has exited while prompts wait. */
  readonly stalled?: boolean;
  readonly name: string;
  /** A change of it is reported as a move. */
  readonly agent?: string;
  readonly state: 'starting' | 'running' | 'exited' | 'stopped' | 'lost' | 'unknown';
  readonly turn: 'idle' | 'working' | 'waiting' | 'unknown';
  /** Changes with each start. */
  readonly startedAt: string;
  /** The crashes in a row that led to this run. */
  readonly restarts?: number;
  readonly dialog?: {
    readonly id: string;
    readonly text: string;
    readonly choices: readonly string[];
    /** Default: `choice`. */
    readonly accepts?: readonly ('choice' | 'choices' | 'text')[];
  };
  readonly exit?: { readonly code?: number; readonly signal?: string; readonly declined?: boolean };
  readonly problem?: { readonly message: string; readonly fix?: SuggestedFix };
  /** Its prompts wait, since they would fail. */
  readonly held?: {
    readonly cause: string;
    readonly since: string;
    readonly nextTryAt?: string;
    readonly message?: string;
  };
}

export interface SessionReceipt {
  readonly id: string;
  readonly receipt: 'confirmed' | 'queued' | 'pasted' | 'unconfirmed' | 'failed';
  readonly reason?: string;
  readonly fix?: SuggestedFix;
}

/** It knows `prompt`, `text`, `tool`, `notice`, `error`, `skipped`, `turn-ended` and `interrupted`, and ignores other types. */
export interface SessionEvent {
  readonly type: string;
  readonly text?: string;
  /** This text is the rest of the one before it. */
  readonly continues?: boolean;
  /** A tool's. */
  readonly name?: string;
}
