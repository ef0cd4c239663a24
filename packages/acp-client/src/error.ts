import type { Diagnosis } from '@slipway/agents/failures';
import { SlipwayError } from '@slipway/errors';

export interface AuthMethod {
  readonly id: string;
  readonly name: string;
}

/** When the agent has refused a request or a turn has failed, they have the `cause`, and any `resetAt`. */
export interface AcpErrorDetails extends Partial<Diagnosis> {
  /** With `AUTH_REQUIRED`: the ways in which the agent can sign in. */
  readonly authMethods?: readonly AuthMethod[];
  /** The JSON-RPC code, if the agent answered with an error. */
  readonly rpcCode?: number;
  /** The session that was to be opened again is one that the agent does not have. */
  readonly sessionMissing?: boolean;
  /** With `UNSUPPORTED`: the agent can open no earlier session at all. */
  readonly cannotResume?: boolean;
  /** With `CRASHED`. */
  readonly exitCode?: number | null;
  readonly signal?: string | null;
  /** With `CRASHED` and `TIMEOUT`: the end of the agent's stderr, redacted. */
  readonly stderr?: string;
}

const ADVICE = {
  AUTH_REQUIRED: 'Log the agent in, or give it a key.',
  AGENT_ERROR: 'Mend what the agent names, and try again.',
  PROMPT_BLOCKED: 'Change the prompt, or the hook.',
  CRASHED: 'Start the agent again.',
  TIMEOUT: 'Try again, or allow it more time.',
  PROTOCOL: 'Check that the command starts an agent that speaks ACP.',
  TOO_LARGE: 'Start the agent again, and ask for less at once.',
  SPAWN_FAILED: "Check the agent's command and its folder.",
  UNSUPPORTED: 'Do without that, or use another agent.',
  INVALID_OPTION: 'Choose a value that the agent offers.',
  BUSY: 'Wait for the turn to end, or cancel it.',
  CLOSED: 'Start the agent again.',
};

export class AcpError extends SlipwayError<keyof typeof ADVICE> {
  override readonly name = 'AcpError';
  readonly details: AcpErrorDetails;

  constructor(code: AcpError['code'], message: string, details: AcpErrorDetails = {}) {
    super(code, message, ADVICE[code]);
    this.details = details;
  }
}
