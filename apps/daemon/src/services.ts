import type { Home, Resolver, ResolverOptions } from '@slipway/launch';
import type { Sessions } from '@slipway/sessions';
import type { Tokens } from './api/tokens.js';
import type { Hub } from './hub.js';
import type { Log } from './log.js';
import type { WatchedPreferences } from './preferences.js';

/** What the parts of the daemon share. */
export interface Services {
  readonly home: Home;
  readonly self: readonly string[];
  /** The unit of the daemon's polls and pauses. */
  readonly tickMs: number;
  /** How the daemon resolves: clean, in the user's home folder, with the shared snapshots. */
  readonly launch: ResolverOptions & { readonly cwd: string; readonly signal: AbortSignal };
  readonly log: Log;
  readonly hub: Hub;
  readonly tokens: Tokens;
  readonly sessions: Sessions;
  readonly preferences: WatchedPreferences;
  /** A new one, with the last good preferences. */
  resolver(options?: Partial<ResolverOptions>): Promise<Resolver>;
}
