export class SchedulerError extends Error {
  override readonly name = 'SchedulerError';
  readonly code: 'INVALID_INPUT' | 'NO_SUCH_SCHEDULE';
  /** What to do about it. */
  readonly hint: string;

  constructor(code: SchedulerError['code'], message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}
