export class GitError extends Error {
  override readonly name = 'GitError';
  readonly code:
    | 'BAD_CONFIG_BLOCK'
    | 'BAD_CREDENTIAL'
    | 'CREDENTIAL_BYPASSED'
    | 'AUTH_FAILED'
    | 'TIMEOUT'
    | 'NOT_A_REPOSITORY'
    | 'GIT_MISSING'
    | 'GIT_FAILED';
  /** What to do about it. */
  readonly hint: string;
  /** Git's own, if it ran to its end. */
  readonly exitCode?: number;

  constructor(code: GitError['code'], message: string, hint: string, exitCode?: number) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.exitCode = exitCode;
  }
}
