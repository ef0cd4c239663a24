import type { LaunchPlan, Resolver, Warning } from '@slipway/launch';
import type { Settlement, Submission } from '@slipway/prompt-queue';
import type { Damage, SessionRecord } from '@slipway/session-store';
import type { Answer, AnswerKind } from '@slipway/terminal-driver';
import type { Batch, ReadOptions, Cursor } from '@slipway/transcripts';
import { createAcpTransport } from './acp/transport.js';
import type { TransportContext } from './context.js';
import { PaneServer } from './panes/server.js';
import type { Survey } from './survey.js';
import { createTerminalTransport } from './terminal/transport.js';

export interface Dialog {
  /** Changes when the dialog does, so that an answer to an older one can be refused. */
  readonly id: string;
  readonly text: string;
  readonly choices: readonly string[];
  /** The kinds of answer that it takes, beside `deny` and `esc`. */
  readonly accepts: readonly AnswerKind[];
}

/** A session at one moment. Its texts are not redacted yet. */
export interface Observation {
  readonly record: SessionRecord;
  /** What was learnt for the record, which `record` shows already. The caller stores it. */
  readonly changes?: Partial<SessionRecord>;
  readonly state: 'starting' | 'running' | 'exited' | 'stopped' | 'lost' | 'unknown';
  readonly turn: 'idle' | 'working' | 'waiting' | 'unknown';
  readonly dialog?: Dialog;
  readonly pid?: number;
  readonly problem?: Warning;
  /** Its program is known to be running. */
  readonly isAlive: boolean;
  /** No part of it was seen before this time. */
  readonly at?: number;
  /** When its program ended by itself. */
  readonly endedAt?: number;
  /** The end of its conversation. */
  readonly cursor?: Cursor;
  /** Someone has half typed a text in its input box. `canMove`: that can be set aside for a prompt, and put back exactly. */
  readonly draft?: { readonly canMove: boolean };
  /** It is idle behind its menu at a usage limit, and takes no prompt until `closeLimitMenu`. */
  readonly atLimitMenu?: boolean;
  /** `false` if it is known that no prompt can cut into its turns. */
  readonly canSteer?: boolean;
  /** What the agent's start had to say. */
  readonly warnings?: readonly Warning[];
  readonly exit?: { readonly code?: number; readonly signal?: string; readonly declined?: boolean };
}

/** What a transport can do with one session. */
export interface Capabilities {
  /** Its prompts and replies can be read as events. */
  readonly conversation: boolean;
  /** A turn whose events say that it has ended does not go on. */
  readonly finalEndings: boolean;
  /** A prompt can be one of the agent's shell escapes. */
  readonly rawPrompts: boolean;
  /** A start can choose the model, the mode, the effort and the approval policy. */
  readonly settings: boolean;
}

/** All that a start needs, worked out before anything is ended or locked: a password manager may take minutes. */
export interface PreparedLaunch {
  readonly plan: LaunchPlan;
  /** What `beginRun` had to say. */
  readonly warnings?: readonly Warning[];
  /** How long it is worth waiting for the agent to be ready. */
  readonly readyWithinMs: number;
  /** For the record as it is now, since its conversation may have changed since the preparation. */
  beginRun(record: SessionRecord): Promise<PendingRun>;
}

/** A run that is about to start. */
export interface PendingRun {
  /** To be stored before `start`, so that no agent ever runs without a record. */
  readonly changes: Partial<SessionRecord>;
  /** Starts the agent, and gives the changes that this has brought. */
  start(): Promise<Partial<SessionRecord>>;
}

export type { Submission };

/** One attempt at a prompt. */
export interface Prompt {
  readonly id: string;
  /** Differs for each attempt. */
  readonly attemptId: string;
  readonly text: string;
  readonly raw?: boolean;
  /** It is for the running turn. */
  readonly isSteer?: boolean;
  /** The paths of its attachments, which the text names as `nameFile` does. */
  readonly files?: readonly string[];
  /** When its submission began. */
  readonly sending?: { readonly at?: number };
}

export type Spawnable = Pick<LaunchPlan, 'command' | 'args' | 'cwd' | 'env' | 'warnings'>;

/**
 * One way of running an agent and talking to it. `Seen` holds what the transport wants back from its own
 * observation. Whoever launches, submits, interrupts, answers or ends holds the session's lock.
 */
export interface Transport<Seen extends Observation = Observation> {
  capabilities(record: SessionRecord): Capabilities;
  prepare(resolver: Resolver, record: SessionRecord): Promise<PreparedLaunch>;
  /** All the sessions of one survey share its calls to other programs. */
  observe(record: SessionRecord, survey: Survey): Promise<Seen>;
  /** Whether its program is alive and has drawn nothing since that time. It reads no file. */
  isQuietSince?(record: SessionRecord, time: number, survey: Survey): Promise<boolean>;
  /** The agent's own permission mode, where that is known. */
  findMode?(record: SessionRecord): string | undefined;
  /** The words by which a prompt gives the agent a file. Default: "Attached file:" and the path. */
  nameFile?(record: SessionRecord, path: string): string | undefined;
  /** Hands over one prompt, once. It ignores the caller's signal, so that the prompt gets its true receipt. */
  submit(observation: Seen, prompt: Prompt): Promise<Submission>;
  /** What the evidence since `before` says of a prompt whose sender died while submitting it. */
  findArrival(observation: Seen, prompt: Prompt, before?: Cursor): Promise<Submission>;
  /** Resolves a provisional `pasted` receipt, once there is evidence. */
  resolveReceipt?(observation: Seen, attemptId: string, after: Cursor): Promise<Settlement | undefined>;
  /** Waits for `ms`, or less if there is a sign that the session has changed. */
  waitForChange(observation: Seen, ms: number): Promise<void>;
  /** The prompt that compacts the conversation, if there is one whose end can be seen. */
  findCompactCommand(observation: Seen): Promise<string | undefined>;
  /** The file of the current conversation. It is absent until the agent has made one. */
  findConversationFile(record: SessionRecord): string | undefined;
  /** The events after a cursor, in that cursor's file. */
  readEvents(record: SessionRecord, after: Cursor, options?: ReadOptions): Promise<Batch>;
  /** For a transport that stores the conversation with its secrets sealed: one of its texts as it was. */
  reveal?(record: SessionRecord, text: string, findSecrets: () => Promise<string[]>): Promise<string>;
  /** For an idle agent whose conversation cannot be read: the text in the place where it would show its last turn's error. */
  findShownError?(observation: Seen): Promise<string | undefined>;
  /** Leaves the agent's menu at a usage limit, and accepts nothing in it. */
  closeLimitMenu?(observation: Seen): Promise<void>;
  /** Keeps the agent from taking up its failed turn by itself when its limit is reset, if it means to. */
  cancelContinuation?(observation: Seen): Promise<void>;
  /** Whether there was a turn to end. */
  interrupt(observation: Seen): Promise<boolean>;
  /** Answers the open dialog, and gives the label of what it picked. With `dialogId`, only on that very dialog. */
  answer(observation: Seen, answer: Answer, dialogId?: string): Promise<string>;
  /** Ends the agent and all that it started. */
  end(observation: Seen): Promise<void>;
  /** Removes what it has stored for a session that is being removed. */
  discard?(record: SessionRecord): Promise<void>;
  /** What someone who attached would see, with `history` lines from above it. */
  readDisplay(observation: Seen, history: number): Promise<string>;
  planAttach(observation: Seen): Promise<Spawnable>;
  /** The programs that are running, by their session's name, whether or not a record says so. */
  listRunning?(survey: Survey): Promise<Map<string, number>>;
  /** Ends the program of that name, for which there is no sound record. */
  endUnrecorded?(name: string): Promise<void>;
  /** The files of its own that cannot be read. */
  findDamage?(): Promise<Damage[]>;
  /** Clears what killed callers have left. */
  tidy(): Promise<void>;
}

export type Transports = Readonly<Record<'terminal' | 'acp', Transport>>;

export function createTransports(context: TransportContext): Transports {
  const server = new PaneServer(context);
  return { terminal: createTerminalTransport(context, server), acp: createAcpTransport(context, server) };
}
