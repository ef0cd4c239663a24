import type { Resolver, ResolverOptions } from '@slipway/launch';

/** One start of a named program. */
export interface Run {
  readonly name: string;
  /** It tells this run from others of its name. */
  readonly startedAt: number;
  /** Whose rows apply. */
  readonly agent: string;
  readonly cwd: string;
  /** Its own variables, which no row can change. */
  readonly env: Readonly<Record<string, string>>;
}

/** Gives a new resolver for a folder. `options` must beat the caller's own, also where they are `undefined`. */
export type OpenResolver = (
  cwd: string,
  options: Pick<ResolverOptions, 'shellCache' | 'startsNothing'>,
) => Promise<Resolver>;

/** For a probe that shows the start-up files as they are now. */
export const UNCACHED: Parameters<OpenResolver>[1] = { shellCache: undefined, startsNothing: true };
