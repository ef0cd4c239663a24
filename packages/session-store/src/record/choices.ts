import { join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  agentSettings,
  processSettings,
  queueSettings,
  startRequest,
  type SessionSettings,
  type StartRequest,
} from '@slipway/client/settings';
import en from 'zod/v4/locales/en.js';
import { SessionError } from '../error.js';
import { checkCompactAt } from './compact-at.js';
import type { Choices, QueueSettings, SessionRecord } from './file.js';
import { readTokenCount } from './token-count.js';

export type StoredChoices = Choices & QueueSettings;

/** What one start names. */
export type GivenChoices = Partial<StoredChoices>;

/** The fields of a group of settings that have a value. */
function pick<Shape extends object, From extends Partial<Record<keyof Shape, unknown>>>(
  { shape }: { shape: Shape },
  from: From,
): Pick<From, keyof Shape> {
  const entries = Object.entries(from).filter(([key, value]) => key in shape && value !== undefined);
  return Object.fromEntries(entries) as Pick<From, keyof Shape>;
}

export function readChoices(options: StartRequest): GivenChoices {
  const { data, error } = startRequest.safeParse(options, { error: en().localeError });
  if (!data) {
    const faults = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw new SessionError('INVALID_INPUT', faults.join('; '), 'Nothing was started.');
  }
  const settings = pick(agentSettings, { ...data, mcp: data.mcp && resolve(data.mcp) });
  readTokenCount(data.dailyTokens);
  const { compactAt, ...forQueue } = pick(queueSettings, data);
  return {
    ...pick(processSettings, data),
    ...forQueue,
    ...(compactAt !== undefined && { compactAt: checkCompactAt(compactAt) }),
    ...(Object.keys(settings).length > 0 && { settings }),
  };
}

/** Variables and settings are changed one by one. The arguments are one list, which is replaced whole. */
export function mergeChoices(stored: GivenChoices, given: GivenChoices): StoredChoices {
  return {
    args: [],
    ...pick(processSettings, stored),
    ...pick(queueSettings, stored),
    ...given,
    env: { ...stored.env, ...given.env },
    settings: (stored.settings ?? given.settings) && { ...stored.settings, ...given.settings },
  };
}

/** What is not given goes. The ports stay, since Slipway has chosen those. */
export function replaceChoices({ env: { SLIPWAY_PORT } }: SessionRecord, given: GivenChoices): StoredChoices {
  return mergeChoices({ env: SLIPWAY_PORT === undefined ? {} : { SLIPWAY_PORT } }, given);
}

/** As a start would be given them. */
export function settingsOf(record: SessionRecord): SessionSettings {
  const { name, agent, preferredAgent = agent, transport = 'terminal', worktree, origin, args } = record;
  const { SLIPWAY_PORT: _, ...env } = record.env;
  const place = worktree && {
    cwd: origin?.cwd ?? join(record.copiedFrom ?? worktree.repository, relative(worktree.path, record.cwd)),
    worktree: true,
    base: origin?.base,
    branch: origin ? origin.branch : worktree.branch,
    setup: origin?.setup,
  };
  return {
    name,
    agent: preferredAgent,
    cwd: record.cwd,
    transport,
    ...place,
    args,
    env,
    ...record.settings,
    ...pick(queueSettings, record),
  };
}

/** What a launch of this record gives the agent. */
export const launchChoicesOf = (record: Choices): Choices => ({
  ...pick(processSettings, record),
  settings: record.settings,
});

/** The choices, such as `approve` or `args`, that are stored and that the running agent was not given. */
export function findPendingChoices(record: SessionRecord): string[] {
  if (record.launchedWith?.run !== record.startedAt) return [];
  const flatten = (choices: Choices): Record<string, unknown> => ({
    ...pick(processSettings, choices),
    ...choices.settings,
    approve: choices.settings?.approve ?? 'ask',
    allow: choices.settings?.allow ?? [],
    deny: choices.settings?.deny ?? [],
  });
  const [before, now] = [flatten(record.launchedWith), flatten(record)];
  return Object.keys({ ...before, ...now }).filter((key) => !isDeepStrictEqual(before[key], now[key]));
}
