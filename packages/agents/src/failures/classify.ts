import { wordings as claude } from '../agents/claude/failures.js';
import { wordings as codex } from '../agents/codex/failures.js';
import { wordings as copilot } from '../agents/copilot/failures.js';
import { wordings as gemini } from '../agents/gemini/failures.js';
import { wordings as opencode } from '../agents/opencode/failures.js';
import { wordings as pi } from '../agents/pi/failures.js';
import { wordings as qwen } from '../agents/qwen/failures.js';
import { wordings as general } from './general.js';
import { findResetTime, isPlausibleReset } from './reset-time.js';
import { causeOfStatus, type FailureCause, type FailureFields, type Wordings } from './table.js';

export interface Diagnosis extends FailureFields {
  readonly cause: FailureCause;
  /** With `auth`: it passes by itself, as when another process is refreshing the login. */
  readonly isPassing?: boolean;
  /** With `other`: the model has refused or cut short this one request, so the next may well work. */
  readonly isDeclined?: boolean;
}

// Every table serves every agent, since they pass on the words of the same providers and gateways.
const TABLES = [general, claude, codex, copilot, gemini, opencode, pi, qwen];

// An HTTP status where agents put one, and not any number, such as a port, a size or a count of tokens.
const STATUS =
  /(?:^|\b(?:error|status|code|http)\\*"?:? ?\(?|: |\(|"details":")([45]\d\d)(?!\d|[.,]\d| ?(?:tokens|[kmg]i?b|bytes|ms|seconds|characters|lines)\b)/i;

const says = (words: string, meaning: keyof Wordings): boolean =>
  TABLES.some((table) => table[meaning]?.some((pattern) => pattern.test(words)));

/** The cause of an error, from its fields and else from its words. `saidAt` is when the agent reported it. */
export function diagnoseFailure(words: string, saidAt: number, fields: FailureFields = {}): Diagnosis {
  // No field tells these from a login that is lost.
  if (says(words, 'passingAuth')) return { cause: 'auth', isPassing: true };
  if (says(words, 'declined')) return { cause: 'other', isDeclined: true };
  const byWords = classifyWords(words);
  // A gateway may report an overflow as a failure of its own, and waiting would never mend that.
  const isOverflow = byWords === 'context' && fields.cause === 'outage';
  return {
    cause: isOverflow || fields.cause === 'other' ? byWords : (fields.cause ?? byWords),
    resetAt: isPlausibleReset(fields.resetAt, saidAt) ? fields.resetAt : findResetTime(words, saidAt),
  };
}

function classifyWords(words: string): FailureCause {
  const status = Number(STATUS.exec(words)?.[1]);
  const byStatus = causeOfStatus(status);
  if (byStatus) return byStatus === 'outage' && says(words, 'context') ? 'context' : byStatus;
  const cause = (['context', 'limit', 'auth', 'outage'] as const).find((each) => says(words, each));
  // The service has answered, and the request may be at fault, which an outage would repeat without end.
  if (cause === 'outage' && [400, 404, 422].includes(status)) return 'other';
  return (
    cause ?? (status === 403 ? 'auth' : status === 413 ? 'context' : status === 408 ? 'outage' : 'other')
  );
}

/** Without what the protocol has put round them. */
export function agentsOwnWords(message: string): string {
  return message
    .replace(/^(The agent refused session\/prompt: |The turn failed: )(Internal error: )?/, '')
    .replace(/ \{"(errorKind|service)".*\}$/, '');
}
