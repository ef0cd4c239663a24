import type { AgentSettings, SessionSettings, StartRequest, TurnSettings } from '@slipway/client/settings';
import type { Env } from '@slipway/env-layers';
import type { Hint } from '@slipway/errors';
import type { Held, Outcome } from '@slipway/history';
import type { ResolverOptions, Warning } from '@slipway/launch';
import type { TrashEntry } from '@slipway/managed-worktrees';
import type { CheckResult, Denial, TurnCause } from '@slipway/prompt-queue';
import type { Attachment, Damage } from '@slipway/session-store';
import type { ShellEnvCache } from '@slipway/shell-env';
import type { CallResult, Cursor, TailOptions, TranscriptEvent, Usage } from '@slipway/transcripts';
import type { Answer, AnswerKind, Dialog } from '@slipway/transports';

export interface SessionsOptions extends Pick<ResolverOptions, 'home' | 'cli'> {
  /** The caller's environment. It locates Slipway's home and the login shell; a session inherits nothing else from it. */
  readonly env: Env;
  readonly shellCache?: ShellEnvCache;
  /** Asked at each start, in place of the file: for a caller that keeps the last good set. */
  readonly preferences?: () => Promise<ResolverOptions['preferences']>;
  /** A command that calls `drain` with the session's name as its last argument. Default: this package, in a new Node. */
  readonly drainCommand?: readonly string[];
  /** The Node that runs the drainer and ACP hosts. Default: this process's executable, which may be Electron. */
  readonly node?: string;
  /** The clock by which prompts expire and holds pass. Default: `Date.now`. */
  readonly now?: () => number;
  /** Ends every wait. A prompt that is being pasted is finished first. */
  readonly signal?: AbortSignal;
}

export interface SessionStatus {
  readonly name: string;
  /** The one that runs. */
  readonly agent: string;
  /** The one that it was started with, to which it returns from a fallback. */
  readonly preferredAgent?: string;
  readonly fallback?: readonly string[];
  /** Always given by this version. */
  readonly transport?: 'terminal' | 'acp';
  /** `lost`: it should run, and its pane or tmux is gone. `unknown`: tmux gave no answer. */
  readonly state: 'starting' | 'running' | 'exited' | 'stopped' | 'lost' | 'unknown';
  readonly turn: 'idle' | 'working' | 'waiting' | 'unknown';
  readonly cwd: string;
  readonly branch?: string;
  /** For a worktree: what it has that its base lacks. A quick list leaves it out. */
  readonly work?: { readonly files: number; readonly commits: number };
  /** ISO times of its first start and its latest. */
  readonly createdAt: string;
  readonly startedAt: string;
  readonly queued: number;
  /** The ISO time since which its turn has run, or has waited at its dialog. */
  readonly turnSince?: string;
  /** The agent's own permission mode, where that is known. In a terminal it is that of the last turn. */
  readonly mode?: string;
  /** How much of `maxTime` the running turn has used, to within a few seconds. */
  readonly timeLimit?: { readonly usedMs: number; readonly mostMs: number };
  /** Its turn has written nothing for 15 minutes, or it has exited for good while prompts wait. */
  readonly stalled?: boolean;
  /** The check of its last turn is running. */
  readonly checking?: boolean;
  /** What came of its latest turn that has ended. */
  readonly last?: { readonly outcome: Outcome; readonly cause?: TurnCause; readonly at: string };
  /** Its queue waits, since the next prompt would fail as the last one did. */
  readonly held?: Held;
  /** For one that runs: its rows or its program have changed since it started. `drift` also sees what the shell gives. */
  readonly stale?: boolean;
  /** How full the model's context is, where the agent tells. */
  readonly context?: Usage;
  readonly conversationId?: string;
  /** The ids of earlier conversations that the agent could not resume, the latest last. */
  readonly lostConversationIds?: readonly string[];
  readonly pid?: number;
  /** When `waiting`. One without choices is a screen that was not recognised, or a panel. */
  readonly dialog?: Dialog;
  /** When `exited`. `declined`: it ended at a start-up dialog, as after "No, exit", which is no crash. */
  readonly exit?: {
    readonly code?: number;
    readonly signal?: string;
    readonly declined?: boolean;
    readonly lastLines: readonly string[];
  };
  /** Why it is `unknown`, why its last start failed, or what is wrong with its queue or folder. */
  readonly problem?: Warning;
  /** Its last start failed at a credential's command, as when a password manager is locked. */
  readonly blocked?: boolean;
  /** How often it has been restarted after crashes in a row. */
  readonly restarts?: number;
}

export type { AgentSettings, Answer, AnswerKind, Damage, Dialog, TrashEntry };

export interface StoredSettings {
  readonly settings: SessionSettings;
  readonly owner?: string;
  /** `down`: it should run, and does not. */
  readonly state: 'up' | 'down' | 'stopped';
  /** The settings that its running agent does not have yet. */
  readonly pending: readonly string[];
}

export interface Configured {
  /** When the settings are in force. A half-typed draft counts as a turn. */
  readonly applies: 'now' | 'after-turn' | 'at-start';
}

/** For a call that an agent makes. */
interface FromSession {
  /** The name of its session, which is then the source. It cannot wait in a circle, and answers dialogs only with `mayAnswer`. */
  readonly from?: string;
}

export interface StartOptions extends StartRequest {
  /** The id of the crew that makes it. */
  readonly owner?: string;
  /** Gets the output of the `setup` command, with secrets hidden. */
  readonly onSetupOutput?: (text: string) => void;
}

export interface RestartOptions {
  /** In a new conversation. */
  readonly fresh?: boolean;
  /** Wait until no turn or dialog would be cut. */
  readonly whenIdle?: boolean;
  /** For that wait. Default: none. */
  readonly timeoutMs?: number;
}

export interface Started {
  readonly session: SessionStatus;
  /** `false` if it was running already. */
  readonly launched: boolean;
  readonly warnings: readonly Warning[];
  /** Of the first prompt. */
  readonly receipt?: Receipt;
}

export interface AnswerOptions extends FromSession {
  /** Answer only that very dialog. */
  readonly dialogId?: string;
  /** Who answers, for the history. */
  readonly source?: string;
}

/** Its limits and its check count before the session's. */
export interface SendOptions extends TurnSettings, FromSession {
  /** Images or other files, which are copied now. */
  readonly attachments?: readonly Attachment[];
  /** Steer the running turn, ahead of the queue. A dialog is still never typed into. Over ACP, only where the agent offers that. */
  readonly now?: boolean;
  /** Let a leading `!` run a shell command. Only in a terminal. */
  readonly raw?: boolean;
  /** Drop it if it is still queued after this long. */
  readonly ttlMs?: number;
  /** Send it again up to this often, if its turn crashes or fails for `auth`, `limit` or `outage`. */
  readonly retry?: number;
  /** Queue it even when the session is not running. */
  readonly hold?: boolean;
  /** Your own id for it. A second send with a recent id sends nothing, and gives the first one's receipt. */
  readonly id?: string;
  /** Who sent it, for lists. */
  readonly source?: string;
  /** How long to wait for an agent that is starting, before the prompt is queued. Default: 60,000. */
  readonly timeoutMs?: number;
}

export interface ResendOptions {
  readonly ids?: readonly string[];
  /** In place of `ids`: all that met an error or a crash, or were not delivered, and have not been sent again. */
  readonly failed?: boolean;
  /** With `failed`: only those since then, as for the history. */
  readonly since?: string | number;
}

/** One that was refused, or that waits behind a hold, has a `hint` and a `fix` when it is first given. */
export interface Receipt extends Partial<Hint> {
  readonly id: string;
  /**
   * `pasted`: it was handed over, and the agent has given no sign of it. Over ACP, that becomes `confirmed` or
   * `unconfirmed` later. `unconfirmed`: it may have arrived, and is not sent again.
   */
  readonly receipt: 'confirmed' | 'queued' | 'pasted' | 'unconfirmed' | 'failed';
  readonly reason?: string;
  readonly source?: string;
  /** An ISO time. */
  readonly at: string;
}

export interface QueuedPrompt {
  readonly id: string;
  readonly text: string;
  readonly source?: string;
  readonly queuedAt: string;
  readonly expiresAt?: string;
}

export interface ConversationPart {
  readonly events: readonly TranscriptEvent[];
  readonly cursor?: Cursor;
  readonly more: boolean;
  /** Set if `tailBytes` has left out the conversation's beginning. */
  readonly earlier?: Cursor;
  readonly callResults?: readonly CallResult[];
}

/** The options for the tail apply without a cursor. */
export interface ConversationOptions extends TailOptions {
  /** An earlier conversation of the session, by the id that the history gives. Default: the present one. */
  readonly conversationId?: string;
  /** Makes no tmux call, and so learns of a `/clear` only from a `list` or `status` before it. */
  readonly quick?: boolean;
  /** The `earlier` of a batch: give the `tailBytes` before that batch instead. */
  readonly before?: Cursor;
  /** Give `tool` events their `callId`, and report what became of each call. */
  readonly withCalls?: boolean;
  /** About how much of the transcript one call reads. Default: 4 MB. */
  readonly batchBytes?: number;
  /** Do not hide secrets. */
  readonly reveal?: boolean;
}

export interface ScreenOptions extends Pick<ConversationOptions, 'reveal'> {
  /** Lines from above the visible screen. */
  readonly history?: number;
}

export interface AskOptions
  extends SendOptions, Pick<ConversationOptions, 'reveal'>, Pick<WaitOptions, 'onHeld' | 'onDraft'> {}

export interface Removed {
  readonly dropped: QueuedPrompt[];
  /** The names of its schedules, which would otherwise fire into the next session of this name. */
  readonly pausedSchedules: string[];
  /** The ids of the Slack channels that were linked to it. */
  readonly unlinkedChannels: string[];
  /** The new paths of its worktree's ignored files that were neither build output nor plain copies. */
  readonly kept: string[];
  /** The new paths of its damaged files. */
  readonly setAside: string[];
  /** Where the session waits, with its queue and worktree. Absent if its record was damaged or missing. */
  readonly trash?: TrashEntry;
  readonly warnings: Warning[];
}

export interface Recovered {
  readonly name: string;
  /** `false` if only a worktree had been set aside. A session comes back stopped. */
  readonly hasSession: boolean;
  /** The path of its worktree. */
  readonly worktree?: string;
  readonly queued: number;
  readonly resumedSchedules: string[];
  readonly linkedChannels: string[];
  readonly warnings: Warning[];
}

export interface WaitOptions extends FromSession {
  /** Default: none. */
  readonly timeoutMs?: number;
  /** Called when it finds that it waits behind a hold, with why that is and what ends it. */
  readonly onHeld?: (held: Held, problem: Warning) => void;
  /** Called when it finds that it waits behind someone's half-typed draft. */
  readonly onDraft?: (problem: Warning) => void;
}

export interface Reply {
  /** As in the history. `waiting`: a dialog is in the way, and the prompt may still be queued. `undelivered`: see the receipt. */
  readonly outcome: Exclude<Outcome, 'open'> | 'waiting';
  readonly receipt: Receipt;
  readonly text: string;
  readonly error?: string;
  readonly cause?: TurnCause;
  readonly check?: CheckResult;
  readonly denied?: readonly Denial[];
  readonly dialog?: Dialog;
}
