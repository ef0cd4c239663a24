import type {
  ContentBlock,
  McpServer,
  PermissionOption,
  SessionUpdate,
  ToolCallUpdate,
} from '@agentclientprotocol/sdk';
import type { Tokens, Usage } from '@slipway/agents/transcript';
import type { AuthMethod } from './error.js';
import type { WaitOptions } from './connection/rpc.js';
import type { ApprovalPolicy } from './session/approval.js';
import type { SettingName, Settings } from './session/settings.js';

export interface PermissionRequest {
  /** With all that earlier updates said of the call. */
  readonly toolCall: ToolCallUpdate;
  readonly options: readonly PermissionOption[];
  /** Aborts when the turn is cancelled or over. */
  readonly signal: AbortSignal;
}

/** One question of an agent. A form with several fields comes as several, one after another. */
export interface Question {
  readonly text: string;
  readonly choices: readonly { readonly label: string; readonly description?: string }[];
  readonly takesSeveral: boolean;
  readonly takesText: boolean;
  /** Throws, with the reason, at an answer that the question does not take. */
  check(answer: QuestionAnswer): void;
  /** Aborts when the turn is cancelled or over, or the agent no longer asks. */
  readonly signal: AbortSignal;
}

/** `choices` are indexes. */
export type QuestionAnswer = { readonly choices: readonly number[] } | { readonly text: string };

export interface PromptOptions {
  /**
   * Called in order, each call after the last has finished. If it throws, the turn is cancelled and fails.
   * `startsMessage` marks the first text of each of the agent's messages.
   */
  readonly onUpdate?: (update: SessionUpdate, place: { readonly startsMessage: boolean }) => unknown;
  /** `true` allows once, `false` denies, and a string picks an option by its id. Default: deny. */
  readonly onPermission?: (request: PermissionRequest) => boolean | string | Promise<boolean | string>;
  /** Needs `takesQuestions`. `false` declines the whole form, and an answer that fails `check` fails the turn. Default: decline. */
  readonly onQuestion?: (question: Question) => QuestionAnswer | false | Promise<QuestionAnswer | false>;
  /** Cancels the turn, which then fails with `TIMEOUT`. Default: none. */
  readonly timeoutMs?: number;
  /** Cancels the turn, which then ends with the reason `cancelled`. */
  readonly signal?: AbortSignal;
  /** How long an agent may take to end a cancelled turn, before that is given up. Default: 3,000. */
  readonly cancelGraceMs?: number;
  /** Some agents send their last text after they have ended the turn. It counts until they are silent for this long. Default: 300. */
  readonly lateTextMs?: number;
  /** With `false`, the result's `text` is only the reply's beginning, for a caller who takes it from `onUpdate`. */
  readonly keepsText?: boolean;
}

/** A turn that the agent begins by itself has begun, or has ended. */
export type OwnTurnChange = { readonly type: 'began' } | { readonly type: 'ended'; readonly error?: string };

export interface BetweenTurns extends Pick<PromptOptions, 'onUpdate' | 'onPermission' | 'onQuestion'> {
  /** In order with the updates. Claude Code says when it works. For others, such a turn lasts from their first word to three seconds of silence. */
  readonly onOwnTurn?: (change: OwnTurnChange) => unknown;
}

export interface TurnResult {
  /** `end_turn`, `cancelled`, `refusal`, `max_tokens` and so on. */
  readonly stopReason: string;
  /** The agent's messages in this turn, with an empty line between them. Notices are left out. */
  readonly text: string;
  /** As the agent reports them. Claude Code leaves out its subagents, Copilot counts all its turns, and OpenCode only its last request. */
  readonly tokens?: Tokens;
  /** In US dollars, by the agent's own prices. Absent for the first turn of a session that was opened again, whose total includes its past. */
  readonly cost?: number;
  /** How full the model's context is, as the agent last said in this turn. */
  readonly usage?: Usage;
}

export interface AcpSession {
  readonly id: string;
  /** The earlier conversation, for a loaded session. It never reaches `onUpdate`, and with `betweenTurns` it is not kept. */
  readonly replay: readonly SessionUpdate[];
  readonly settings: Settings;
  /** Takes a choice's id or name. */
  set(name: SettingName, choice: string, options?: WaitOptions): Promise<void>;
  /** One turn at a time. */
  prompt(content: string | readonly ContentBlock[], options?: PromptOptions): Promise<TurnResult>;
  /** Gives the running turn one more prompt, and says whether there was one to take it. It needs the ability `steering`. */
  steer(content: string | readonly ContentBlock[], options?: WaitOptions): Promise<boolean>;
  /** Also ends a turn that the agent has begun by itself. */
  cancel(): void;
}

/** A session that would act without asking, in a mode that you did not choose, is put in the mode that asks and kept there. */
export interface SessionOptions extends WaitOptions, Readonly<Partial<Record<SettingName, string>>> {
  /** Default: the agent's folder. */
  readonly cwd?: string;
  readonly mcpServers?: readonly McpServer[];
  /** The policy by which you answer requests. Where it cannot hold, opening the session, choosing a mode or the turn fails. */
  readonly policy?: ApprovalPolicy;
  /** For what the agent says and asks outside a turn, as when a background task has ended. Default: it is dropped. */
  readonly betweenTurns?: BetweenTurns;
  /** For an agent that sends its own remarks as the model's text: a chunk that matches becomes a `notice` update. */
  readonly noticePattern?: RegExp;
  /** For an agent that ends a failed turn normally: if its last chunk of text matches, the turn fails with that text. */
  readonly failurePattern?: RegExp;
  /** For one that does not even say so: asked after each normal end, with the time at which the turn began. */
  readonly findFailure?: (sessionId: string, since: number) => Promise<string | undefined>;
}

/** Every method fails with an `AcpError`, or with the reason of an abort. Requests have 60 s by default. */
export interface AcpAgent {
  readonly pid: number;
  readonly info?: { readonly name: string; readonly version?: string };
  readonly authMethods: readonly AuthMethod[];
  /** What it has announced. */
  readonly abilities: Readonly<Record<'images' | 'steering', boolean>>;
  /** Aborts when the agent has exited or was closed. Its reason says which. */
  readonly ended: AbortSignal;
  newSession(options?: SessionOptions): Promise<AcpSession>;
  /** Opens an earlier session with its history in `replay`. */
  loadSession(id: string, options?: SessionOptions): Promise<AcpSession>;
  /** Opens an earlier session without its history, or loads it if the agent can do only that. */
  resumeSession(id: string, options?: SessionOptions): Promise<AcpSession>;
  /** Has the agent forget a session, if it can. */
  deleteSession(id: string, options?: WaitOptions): Promise<void>;
  /** Ends the agent and all that it started. */
  close(): Promise<void>;
}
