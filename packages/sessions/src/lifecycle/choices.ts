import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../context.js';
import { checkCompactAt } from '../delivery/compact-at.js';
import { SessionError } from '../error.js';
import type { Choices, SessionRecord } from '../records/session.js';
import type { StartOptions } from '../types.js';

type StoredChoices = Choices & Pick<SessionRecord, 'compactAt'>;

/** What one start names. */
export type GivenChoices = Partial<StoredChoices>;

export function readChoices({
  args,
  env,
  model,
  mode,
  effort,
  approve,
  compactAt,
}: StartOptions): GivenChoices {
  const settings = Object.entries({ model, mode, effort, approve }).filter(
    ([, value]) => value !== undefined,
  );
  return {
    args: args && [...args],
    env,
    settings: settings.length > 0 ? Object.fromEntries(settings) : undefined,
    compactAt: compactAt === undefined ? undefined : checkCompactAt(compactAt),
  };
}

/** Variables and settings are changed one by one. The arguments are one list, which is replaced whole. */
export function mergeChoices(stored: GivenChoices, given: GivenChoices): StoredChoices {
  return {
    args: given.args ?? stored.args ?? [],
    env: { ...stored.env, ...given.env },
    settings: (stored.settings ?? given.settings) && { ...stored.settings, ...given.settings },
    compactAt: given.compactAt ?? stored.compactAt,
  };
}

/** The choices, such as `approve` or `args`, that are stored and that the running agent was not given. */
export function findPendingChoices(record: SessionRecord): string[] {
  if (record.launchedWith?.run !== record.startedAt) return [];
  const flatten = ({ args, env, settings }: Choices): Record<string, unknown> => ({ args, env, ...settings });
  const [before, now] = [flatten(record.launchedWith), flatten(record)];
  return Object.keys({ ...before, ...now }).filter((key) => !isDeepStrictEqual(before[key], now[key]));
}

export function refuseSettings(context: Context, record: SessionRecord): void {
  const [chosen] = Object.keys(record.settings ?? {});
  if (chosen && !context.transportOf(record).capabilities(record).settings)
    throw new SessionError(
      'UNSUPPORTED',
      `--${chosen} cannot be set for a session in a terminal`,
      "Add --acp, or give the agent's own flag after --.",
    );
}
