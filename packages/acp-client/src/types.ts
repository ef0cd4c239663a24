import type {
  ContentBlock,
  McpServer,
  PermissionOption,
  SessionUpdate,
  ToolCallUpdate,
} from '@agentclientprotocol/sdk';
import type { AuthMethod } from './error.js';
import type { WaitOptions } from './rpc.js';
import type { SettingName, Settings } from './settings.js';

export interface PermissionRequest {
  /** With all that earlier updates said of the call. */
  readonly toolCall: ToolCallUpdate;
  readonly options: readonly PermissionOption[];
  /** Aborts when the turn is cancelled or over. */
  readonly signal: AbortSignal;
}

export interface PromptOptions {
  /** Called in order, each call after the last has finished. If it throws, the turn is cancelled and fails. */
  readonly onUpdate?: (update: SessionUpdate) => unknown;
  /** `true` allows once, `false` denies, and a string picks an option by its id. Default: deny. */
  readonly onPermission?: (request: PermissionRequest) => boolean | string | Promise<boolean | string>;
  /** Cancels the turn, which then fails with `TIMEOUT`. Default: none. */
  readonly timeoutMs?: number;
  /** Cancels the turn, which then ends with the reason `cancelled`. */
  readonly signal?: AbortSignal;
}

export interface TurnResult {
  /** `end_turn`, `cancelled`, `refusal`, `max_tokens` and so on. */
  readonly stopReason: string;
  /** The agent's messages in this turn. */
  readonly text: string;
}

export interface AcpSession {
  readonly id: string;
  /** The earlier conversation, for a loaded session. It never reaches `onUpdate`. */
  readonly replay: readonly SessionUpdate[];
  readonly settings: Settings;
  /** Takes a choice's id or name. */
  set(name: SettingName, choice: string, options?: WaitOptions): Promise<void>;
  /** One turn at a time. */
  prompt(content: string | readonly ContentBlock[], options?: PromptOptions): Promise<TurnResult>;
  cancel(): void;
}

/** Without a `mode`, a session that would act without asking is put in the mode that asks. */
export interface SessionOptions extends WaitOptions, Readonly<Partial<Record<SettingName, string>>> {
  /** Default: the agent's folder. */
  readonly cwd?: string;
  readonly mcpServers?: readonly McpServer[];
}

/** Every method fails with an `AcpError`, or with the reason of an abort. Requests have 60 s by default. */
export interface AcpAgent {
  readonly pid: number;
  readonly info?: { readonly name: string; readonly version?: string };
  readonly authMethods: readonly AuthMethod[];
  newSession(options?: SessionOptions): Promise<AcpSession>;
  /** Opens an earlier session with its history in `replay`. */
  loadSession(id: string, options?: SessionOptions): Promise<AcpSession>;
  /** Opens an earlier session without its history, or loads it if the agent can do only that. */
  resumeSession(id: string, options?: SessionOptions): Promise<AcpSession>;
  /** Ends the agent and all that it started. */
  close(): Promise<void>;
}
