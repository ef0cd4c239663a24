export class TmuxError extends Error {
  override readonly name = 'TmuxError';
  readonly code:
    | 'TMUX_MISSING'
    | 'TMUX_TIMEOUT'
    | 'TMUX_FAILED'
    | 'SERVER_GONE'
    | 'PANE_GONE'
    | 'SESSION_EXISTS'
    | 'INVALID_INPUT';
  /** What to do about it. */
  readonly hint: string;

  constructor(code: TmuxError['code'], message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}

export function hasCode(error: unknown, ...codes: TmuxError['code'][]): boolean {
  return error instanceof TmuxError && codes.includes(error.code);
}
