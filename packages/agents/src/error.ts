import { SlipwayError } from '@slipway/errors';

export class AgentError extends SlipwayError<'UNKNOWN_AGENT' | 'INVALID_AGENT'> {
  override readonly name = 'AgentError';
}
