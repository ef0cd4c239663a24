import { SlipwayError } from '@slipway/errors';

/** Text that no process can be given. The message never holds a value. */
export class ExecLineError extends SlipwayError<'INVALID_ARGUMENT' | 'INVALID_VARIABLE'> {
  override readonly name = 'ExecLineError';

  constructor(code: ExecLineError['code'], message: string) {
    super(code, message, `Correct that ${code === 'INVALID_ARGUMENT' ? 'argument' : 'variable'}.`);
  }
}
