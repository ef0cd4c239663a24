/** How one session is doing. */
export interface Status {
  readonly name: string;
  /** `lost`: it should run, and is gone without an exit. `unknown`: it could not be probed. */
  readonly state: 'starting' | 'running' | 'exited' | 'stopped' | 'lost' | 'unknown';
  /** The ISO time of its latest start, which tells one run from the next. */
  readonly startedAt: string;
  /** The crashes in a row that led to this run, as `revive` was given them. */
  readonly restarts?: number;
  /** `declined`: it ended at a start-up dialog, which is no crash. */
  readonly exit?: { readonly code?: number; readonly signal?: string; readonly declined?: boolean };
  readonly dialog?: { readonly id: string; readonly text: string; readonly choices: readonly string[] };
  readonly problem?: { readonly code: string; readonly message: string };
  /** Its problem is a credential that cannot be had. */
  readonly blocked?: boolean;
  /** How many prompts wait. */
  readonly queued?: number;
  /** Its turn has written nothing for long, or it has exited while prompts wait. */
  readonly stalled?: boolean;
  /** Since when its turn has run or waited, which tells one stall from the next. */
  readonly turnSince?: string;
  /** Why they are held back. */
  readonly held?: { readonly cause: string };
  /** A restart would give it another environment. */
  readonly stale?: boolean;
}

export interface Start {
  /** `false` if it was no longer due. */
  readonly launched: boolean;
  readonly warnings?: readonly { readonly message: string }[];
}

/** A turn or an event in a session's history. */
export interface HistoryEntry {
  /** It stays the same when the entry is read again. */
  readonly key: string;
  readonly writtenAt: number;
  readonly event?: { readonly session: string; readonly type: string; readonly message: string };
  readonly turn?: {
    readonly id?: string;
    readonly session: string;
    readonly text: string;
    readonly outcome: string;
    readonly cause?: string;
    readonly error?: string;
    readonly reply?: string;
  };
}

/** The sessions to supervise. Without an optional member, that part of the work is left out. */
export interface Supervised<S extends Status = Status> {
  list(): Promise<readonly S[]>;
  /** Starts it again, unless it has changed since `status`. Later statuses give `crashes` as `restarts`. */
  revive(status: S, crashes?: number): Promise<Start | undefined>;
  /** Later statuses of this run give the `problem`. */
  giveUp(status: S, problem: { readonly code: string; readonly message: string }): Promise<unknown>;
  /** Restarts a stale session whose credential was refused, if it is between turns. */
  refresh?(status: S): Promise<Start>;
  /** Delivers a session's queue. */
  drain?(name: string): Promise<void>;
  /** What has been written at that time or later, each session's oldest first. */
  readHistory?(since: number): Iterable<HistoryEntry>;
  /** A sentence on why its queue is held, if it is. */
  explainHold?(status: S): string | undefined;
  /** Housekeeping: before the first poll, after every 120, and at the end. */
  tidy?(): Promise<void>;
}
