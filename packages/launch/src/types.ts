import type { Catalog } from '@slipway/agents';
import type { Env } from '@slipway/env-layers';
import type { Preferences } from '@slipway/preferences';
import type { ShellEnvCache, ShellEnvResult } from '@slipway/shell-env';
import type { EmbeddingOptions } from './advice/adviser.js';
import type { Home } from '@slipway/home';
import type { LaunchPlan } from './starting/plan.js';
import type { Resolution } from './resolving/resolution.js';
import type { AppliedRow } from './layers/rows.js';
import type { ShellInquiry } from './resolving/shell-inquiry.js';

export interface ResolverOptions extends EmbeddingOptions {
  /** The caller's environment, usually `process.env`. It is copied. */
  readonly env: Env;
  /** Default: this process's folder. */
  readonly cwd?: string;
  /** Drops the inherited layer and always probes: what a desktop or a service would get. */
  readonly clean?: boolean;
  /** Whether the caller has a controlling terminal. Default: whether this process has. */
  readonly terminal?: boolean;
  /** Used in place of the file. */
  readonly preferences?: Preferences;
  /** A launch is about to follow, so the login shell is asked at once if it will be needed. */
  readonly probesAtOnce?: boolean;
  /** Shares probes between resolvers. */
  readonly shellCache?: ShellEnvCache;
  /** For each value command. Default: 120,000, long enough to unlock a password manager. */
  readonly commandTimeoutMs?: number;
  /** Stands between each value command and its run, as to share that with other processes. */
  readonly runCommand?: (command: string, run: () => Promise<string>) => Promise<string>;
  /** It is only for a report, so an ssh-agent that its own probe starts is ended again, unless it holds keys. */
  readonly startsNothing?: boolean;
  /** Ends the probe and any value command. */
  readonly signal?: AbortSignal;
}

export interface ResolveRequest {
  /** Whose rows apply. */
  readonly agent?: string;
  /** The `call` layer, which beats all others. `null` removes a variable. */
  readonly overrides?: Readonly<Record<string, string | null>>;
  /** For a session: its name, and its own layer. */
  readonly session?: { readonly name: string; readonly env: Readonly<Record<string, string>> };
  /** Default: as the resolver was made. */
  readonly clean?: boolean;
  /** Nobody is there to answer a prompt, so git and its helpers must not ask. */
  readonly unattended?: boolean;
  /** `false` leaves out the git layer, and runs no credential's command. Not for a launch. */
  readonly git?: boolean;
  /** `false` leaves out all rows. Default: with an agent or the git layer, they apply. */
  readonly rows?: boolean;
}

export interface PlanRequest extends ResolveRequest {
  /** The program and its first arguments. Default: the agent's command. */
  readonly command?: readonly string[];
  /** Start the agent's ACP command instead. Such a launch is unattended. */
  readonly acp?: boolean;
  /** With `acp`: set the agent up to ask before it acts. One that cannot is refused if `required`, and else gets a warning. */
  readonly asking?: 'required' | 'preferred';
  readonly args?: readonly string[];
  /** Arguments that the caller will add itself. They are only read, for the settings that they give the agent. */
  readonly laterArgs?: readonly string[];
  /** `false` starts the agent even if its own settings beat a row: for its login or its version, where no model is asked. */
  readonly enforceRows?: boolean;
  /** Default: `snapshot`, which spawns the program directly. */
  readonly via?: LaunchPlan['via'];
}

/** One consistent view: it reads preferences once, probes once and runs each value command once. Make a new one to see changes. */
export interface Resolver {
  readonly home: Home;
  readonly cwd: string;
  readonly preferences: Preferences;
  readonly catalog: Catalog;
  /** Hides the values that stand in preferences. A resolution knows more. */
  redact(text: string): string;
  /** The values that `redact` hides. */
  listSecrets(): string[];
  /** The rows that a launch in a folder would get, the last of a name winning. It runs nothing. */
  rowsFor(agent?: string, folder?: string): AppliedRow[];
  /** The login shell's answer, even where a launch would not need it. */
  probe(): Promise<ShellEnvResult>;
  /** For questions about its start-up files. */
  inquire(): Promise<ShellInquiry>;
  /** @throws {LaunchError | AgentError} */
  resolve(request?: ResolveRequest): Promise<Resolution>;
  /** @throws {LaunchError | AgentError} */
  plan(request: PlanRequest): Promise<LaunchPlan>;
  /** A new token for the managed git credential with that address. @throws {LaunchError | GitError} */
  fetchGitToken(url: string): Promise<{ token: string; expiresAt?: number }>;
  /** The bridge's, read as a service would. No launch gets them. @throws {LaunchError} */
  slackTokens(): Promise<{ botToken: string; appToken: string }>;
}
