import { SlipwayError, type Advice } from '@slipway/errors';

export class GitError extends SlipwayError<
  | 'BAD_CONFIG_BLOCK'
  | 'BAD_CREDENTIAL'
  | 'CREDENTIAL_BYPASSED'
  | 'AUTH_FAILED'
  | 'TIMEOUT'
  | 'NOT_A_REPOSITORY'
  | 'GIT_MISSING'
  | 'GIT_FAILED'
> {
  override readonly name = 'GitError';
  /** Git's own, if it ran to its end. */
  readonly exitCode?: number;

  constructor(code: GitError['code'], message: string, advice: Advice, exitCode?: number) {
    super(code, message, advice);
    this.exitCode = exitCode;
  }
}
