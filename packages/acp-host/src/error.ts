import { SlipwayError } from '@slipway/errors';

const ADVICE = {
  HOST_ABSENT: 'Start the host again.',
  HOST_SILENT: 'Read its journal before you ask again.',
  BUSY: 'Wait for the turn to end, or cancel it.',
  JOURNAL_FAILED: "Check the folder's permissions and free space.",
  NO_SUCH_DIALOG: 'Nothing was answered.',
  BAD_REQUEST: 'Correct the request.',
};

/** `HOST_SILENT` is the only one after which the request may have been carried out. */
export class HostError extends SlipwayError<keyof typeof ADVICE> {
  override readonly name = 'HostError';

  constructor(code: HostError['code'], message: string) {
    super(code, message, ADVICE[code]);
  }
}
