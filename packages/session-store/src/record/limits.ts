import type { TurnSettings } from '@slipway/client/settings';
import type { Limits } from '@slipway/prompt-queue';
import { parseDuration } from '@slipway/time';
import { SessionError } from '../error.js';
import { readTokenCount } from './token-count.js';

const MOST_TRIES = 100;

/** The settings as the queue's reducer takes them. Nothing, if there are none. */
export function readLimits({
  maxTime,
  maxTokens,
  dialogTimeout,
  check,
  tries,
  checkTimeout,
}: TurnSettings): Limits | undefined {
  if (tries !== undefined && !(Number.isInteger(tries) && tries >= 1 && tries <= MOST_TRIES))
    throw new SessionError(
      'INVALID_INPUT',
      `A check cannot have ${tries} tries`,
      `Give a whole number from 1 to ${MOST_TRIES}.`,
    );
  const given = Object.entries({
    maxTimeMs: readDuration(maxTime),
    maxTokens: readTokenCount(maxTokens),
    dialogTimeoutMs: readDuration(dialogTimeout),
    check: check?.trim(),
    tries,
    checkTimeoutMs: readDuration(checkTimeout),
  }).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** `own` is a prompt's or a start's, and `session` is what holds besides. */
export function checkLimits(own: TurnSettings, session: TurnSettings = {}): Limits | undefined {
  if ((own.tries !== undefined || own.checkTimeout !== undefined) && !(own.check ?? session.check))
    throw new SessionError(
      'INVALID_INPUT',
      'Tries and a time-out for a check need a check',
      'Give its command too.',
    );
  return readLimits(own);
}

/** `none` gives 0. */
export function readDuration(text?: string): number | undefined {
  if (text === undefined) return undefined;
  const ms = /^(none|off)$/i.test(text.trim()) ? 0 : parseDuration(text.trim());
  if (ms !== undefined) return ms;
  throw new SessionError('INVALID_INPUT', `"${text}" is no duration`, 'Write it as 90s, 30m or 2h, or none.');
}
