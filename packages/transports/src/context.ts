import { setTimeout as delay } from 'node:timers/promises';
import type { Env } from '@slipway/env-layers';
import { createResolver, locateHome, type Home, type Resolver } from '@slipway/launch';
import { openStore, type Store } from '@slipway/session-store';

/** What a transport needs from its caller. */
export interface TransportContext extends Store {
  readonly home: Home;
  /** The caller's environment, for tmux's client. No agent inherits it. */
  readonly env: Env;
  /** The Node that runs ACP hosts. Default: this process's executable. */
  readonly node?: string;
  /** It finds tmux on the login shell's PATH, and knows the agents. */
  resolver(): Promise<Resolver>;
  /** It may throw, to end a wait. */
  pause(ms: number): Promise<void>;
  readonly signal?: AbortSignal;
}

/** For a caller that has no context of its own. `env` locates Slipway's home and the login shell. */
export function createTransportContext(env: Env, signal?: AbortSignal): TransportContext {
  const home = locateHome(env);
  return {
    ...openStore(home),
    home,
    env,
    resolver: () => createResolver({ env, cwd: '/', clean: true, signal }),
    signal,
    pause: (ms) => delay(ms, undefined, { signal }),
  };
}
