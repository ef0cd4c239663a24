import { advise, toHint, type Advice } from '@slipway/errors';
import { isHolding, type Hold, type HoldCause } from '@slipway/prompt-queue';
import { formatLocalIso } from '@slipway/time';
import type { Held } from '../history-types.js';

export function describeHold(hold?: Hold): Held | undefined {
  if (!isHolding(hold)) return undefined;
  const { cause, since, nextTryAt, message } = hold;
  const iso = (time: number): string => new Date(time).toISOString();
  return {
    cause,
    since: iso(since),
    nextTryAt: nextTryAt === undefined ? undefined : iso(nextTryAt),
    message,
  };
}

const CAUSES: Record<HoldCause, string> = {
  auth: 'its key or login was refused',
  limit: 'it has met a usage or rate limit',
  outage: "the model's service is failing",
};

/** Why a session's prompts wait, and what ends that, in one or two sentences. */
export function explainHold(name: string, held: Held): string {
  const { cause, message } = held;
  const why = `${CAUSES[cause]}${message ? `: ${message.replace(/\.$/, '')}` : ''}`;
  return `${name} is held (${cause}), since ${why}. ${toHint(sayWhatEndsHold(name, held)).hint}`;
}

function sayWhatEndsHold(session: string, { nextTryAt }: Held): Advice {
  if (nextTryAt === undefined)
    return advise`Mend that, then use ${{ action: 'restart-session', session }} or ${{ action: 'resume-queue', session }}.`;
  return Date.parse(nextTryAt) > Date.now()
    ? `The next prompt is tried at ${formatLocalIso(Date.parse(nextTryAt), { timeZoneName: 'short' })}.`
    : 'The next prompt is tried at once.';
}
