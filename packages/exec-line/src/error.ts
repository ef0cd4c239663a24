/** Text that no process can be given. The message never holds a value. */
export class ExecLineError extends Error {
  override readonly name = 'ExecLineError';
  readonly code: 'INVALID_ARGUMENT' | 'INVALID_VARIABLE';

  constructor(code: ExecLineError['code'], message: string) {
    super(message);
    this.code = code;
  }
}
