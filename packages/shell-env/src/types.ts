import type { Env } from '@slipway/env-layers';

export interface ShellEnvOptions {
  /** The caller's environment. Only what a login manager would give reaches the shell. Default: `process.env`. */
  readonly env?: Env;
  /** The folder of the new terminal. Default: the home folder. */
  readonly cwd?: string;
  /** Default: SHELL, then the user's record, then the platform's. */
  readonly shell?: string;
  /** The deadline of the first try. The others get 3 s more, in all. Default: 5,000. */
  readonly timeoutMs?: number;
  /** Names to copy from `env` when the shell gives no full answer, such as credentials. */
  readonly fallbackNames?: readonly string[];
  /** On `win32` the probe is skipped. Default: this machine's. */
  readonly platform?: NodeJS.Platform;
  /** For a caller that starts nothing: end an ssh-agent that this probe's start-up files have started, unless it holds keys. */
  readonly endIdleSshAgent?: boolean;
  /** Ends the probe, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface ShellEnvProblem {
  readonly code:
    | 'SHELL_TIMEOUT'
    | 'SHELL_EXITED'
    | 'SHELL_NOT_STARTED'
    | 'ENVRC_BLOCKED'
    | 'MISE_UNTRUSTED'
    | 'HOOK_FAILED';
  readonly message: string;
  readonly hint: string;
}

export interface ShellEnvResult {
  /** Always has a PATH. */
  readonly env: Readonly<Record<string, string>>;
  readonly shell: string;
  /**
   * What answered. `interactive`: the shell, as in a terminal. `stdin`: another shell, to which its
   * start-up files handed over. `login`: its login files alone. `fallback`: nothing, so `env` has the
   * PATH floor. `skipped`: Windows, where the inherited environment is whole.
   */
  readonly step: 'interactive' | 'stdin' | 'login' | 'fallback' | 'skipped';
  /** Why the answer is not a full one. Set when `step` is `login` or `fallback`. */
  readonly failure?: ShellEnvProblem;
  /** Trouble that did not stop the probe. */
  readonly warnings: readonly ShellEnvProblem[];
  readonly durationMs: number;
}
