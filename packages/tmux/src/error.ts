import { SlipwayError } from '@slipway/errors';

export class TmuxError extends SlipwayError<
  | 'TMUX_MISSING'
  | 'TMUX_TIMEOUT'
  | 'TMUX_FAILED'
  | 'SERVER_GONE'
  | 'PANE_GONE'
  | 'SESSION_EXISTS'
  | 'INVALID_INPUT'
> {
  override readonly name = 'TmuxError';
}

export function hasCode(error: unknown, ...codes: TmuxError['code'][]): boolean {
  return error instanceof TmuxError && codes.includes(error.code);
}
