import { advise, createProblem, plainWording, wordHint, type Advice, type Problem } from '@slipway/errors';
import { isHolding, type Hold } from '@slipway/prompt-queue';
import { formatLocalIso } from '@slipway/time';
import type { Held } from './types.js';

export function describeHold(hold?: Hold): Held | undefined {
  if (!isHolding(hold) || hold.isQuiet) return undefined;
  const { cause, since, nextTryAt, message } = hold;
  const iso = (time: number): string => new Date(time).toISOString();
  return {
    cause,
    since: iso(since),
    nextTryAt: nextTryAt === undefined ? undefined : iso(nextTryAt),
    message,
  };
}

const CAUSES: Record<Hold['cause'], string> = {
  auth: 'its key or login was refused',
  limit: 'it has met a usage or rate limit',
  outage: "the model's service is failing",
  budget: 'it has spent its tokens for today',
  other: 'its turns keep failing, for a cause that Slipway does not know',
};

/** Why a session's prompts wait, and what ends that. */
export function explainHold(session: string, { cause, message, nextTryAt }: Held): Problem {
  const why = `${CAUSES[cause]}${message ? `: ${message.replace(/\.$/, '')}` : ''}`;
  return createProblem(
    'HELD',
    `${session} is held (${cause}), since ${why}`,
    sayWhatEndsHold(session, cause, nextTryAt),
  );
}

/** The same as one text, for a reader who may have no CLI at hand. */
export function wordHold(session: string, held: Held): string {
  const problem = explainHold(session, held);
  return `${problem.message}. ${wordHint(problem, plainWording)}`;
}

function sayWhatEndsHold(session: string, cause: Held['cause'], nextTryAt?: string): Advice {
  const mend = advise`Mend that, then use ${{ action: 'restart-session', session }} or ${{ action: 'resume-queue', session }}.`;
  if (nextTryAt === undefined) return mend;
  const time = Date.parse(nextTryAt);
  const when = time > Date.now() ? formatLocalIso(time, { timeZoneName: 'short' }) : 'once';
  return cause === 'auth'
    ? advise`${mend} Otherwise the next prompt is tried at ${when}, with any new credential.`
    : `The next prompt is tried at ${when}.`;
}
