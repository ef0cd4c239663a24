import type { Env } from '@slipway/env-layers';
import type { Advice, Hint, Wording } from '@slipway/errors';
import type { RunResult } from '@slipway/subprocess';

/** `null` removes a variable. */
export type Overlay = Readonly<Record<string, string | null>>;

export interface Check {
  readonly id: string;
  /** For people. Default: the id. */
  readonly title?: string;
  /** Applied last to all that this check and its fix run, and to no other check. */
  readonly overlay?: Overlay;
  /** Default: the pass's. */
  readonly timeoutMs?: number;
  run(context: CheckContext): Finding | Promise<Finding>;
}

export interface ExecOptions {
  /** In place of the pass's environment. The check's overlay still applies. */
  readonly env?: Env;
  /** For this command alone, over the check's. */
  readonly overlay?: Overlay;
  /** Default: until the check's deadline. */
  readonly timeoutMs?: number;
  /** Keeps stdout out of the result's `raw`, for a command that prints a secret. */
  readonly secretOutput?: boolean;
}

export interface ExecResult extends RunResult {
  /** Why the program could not be started, as when it is missing. `exitCode` is then 127, as in a shell. */
  readonly startFailure?: string;
}

export interface CheckContext {
  /** The pass's environment with the overlay, frozen. */
  readonly env: Readonly<Record<string, string>>;
  readonly cwd: string;
  /** Aborts at the deadline, and when the check is over. */
  readonly signal: AbortSignal;
  /** Runs a program with no shell, so no start-up file can shadow the overlay. Nothing that it starts outlives the check. */
  exec(argv: readonly string[], options?: ExecOptions): Promise<ExecResult>;
  /** Adds a function that hides secrets in this check's raw output and errors. */
  redactWith(redact: (text: string) => string): void;
}

export type Fix = { readonly description: string } & (
  | { readonly command: readonly string[]; /** Default: the pass's. */ readonly env?: Env }
  | {
      apply(): void | Promise<void>;
      /** A command that does the same, to show. */ readonly command?: readonly string[];
    }
);

/** What a check found. */
export interface Finding {
  readonly status: 'pass' | 'warn' | 'fail' | 'skip';
  readonly summary: string;
  readonly auth?: 'present' | 'missing' | 'unknown';
  readonly details?: readonly string[];
  /** What a person should do. */
  readonly advice?: readonly Advice[];
  readonly fix?: Fix;
  /** The same facts for programs. It must be JSON, and hold no secret. */
  readonly data?: Readonly<Record<string, unknown>>;
}

export interface FixOptions {
  readonly signal?: AbortSignal;
  /** Default: 15 minutes, for an installation or a login in a browser. */
  readonly timeoutMs?: number;
  /** For pasted codes: a stream, or a file descriptor to hand over. */
  readonly stdin?: NodeJS.ReadableStream | number;
  /** Gets the output as it comes, redacted. */
  readonly onOutput?: (text: string) => void;
  /** A descriptor of the terminal, on which the command then writes by itself, as a full-screen login must. */
  readonly terminal?: number;
}

export interface FixOutcome {
  readonly ok: boolean;
  readonly error?: string;
}

export interface OfferedFix {
  readonly description: string;
  readonly command?: readonly string[];
  /** Rejects only on an abort. A clone lacks it: see `runFix`. */
  run(options?: FixOptions): Promise<FixOutcome>;
}

/** It can be given to `JSON.stringify` and `structuredClone`: no environment is in it. */
export interface CheckResult extends Omit<Finding, 'status' | 'advice' | 'fix'> {
  readonly id: string;
  readonly title: string;
  /** `error`: the check itself threw, or ran out of time. */
  readonly status: Finding['status'] | 'error';
  /** What a person should do, in the pass's wording. */
  readonly advice?: readonly string[];
  /** The same advice with its steps as data, for an interface that has words of its own. */
  readonly hints?: readonly Hint[];
  readonly fix?: OfferedFix;
  /** The commands that it ran, and the end of what they printed, redacted. */
  readonly raw: string;
  readonly durationMs: number;
}

export type Progress =
  | { readonly type: 'planned'; readonly checks: readonly { readonly id: string; readonly title: string }[] }
  | { readonly type: 'started'; readonly id: string }
  | { readonly type: 'finished'; readonly id: string; readonly result: CheckResult };

export interface PassOptions {
  /** It is copied once. Nothing is taken from `process.env`. */
  readonly env: Env;
  readonly cwd: string;
  /** Default: 24, since checks mostly wait. */
  readonly concurrency?: number;
  /** For each check, from its own start. Default: 30,000. */
  readonly timeoutMs?: number;
  /** Ends every check, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** How advice names its steps. Default: as commands of the `slipway` CLI. */
  readonly wording?: Wording;
  readonly onProgress?: (progress: Progress) => void;
}
