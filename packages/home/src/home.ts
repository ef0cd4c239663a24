import { join, resolve } from 'node:path';
import type { Env } from '@slipway/env-layers';
import { startingEnv } from '@slipway/shell-env';

/** Where Slipway's files are. Nothing here need exist yet. */
export interface Home {
  readonly root: string;
  readonly preferences: string;
  readonly launcher: string;
  /** The folder of versioned records. */
  readonly state: string;
  /** The folder of git's helper scripts. */
  readonly gitScripts: string;
  /** The folder of sockets and locks. */
  readonly run: string;
  readonly tmuxSocket: string;
  readonly daemonSocket: string;
  /** The file in which the daemon describes itself. */
  readonly daemonRecord: string;
  /** The file that holds the API's token. */
  readonly token: string;
  readonly log: string;
}

/** SLIPWAY_HOME, or `~/.slipway`. Not the XDG folders, which differ between a service and a terminal. */
export function locateHome(env: Env): Home {
  const root = resolve(
    (env.SLIPWAY_HOME || '~/.slipway').replace(/^~(?=\/|$)/, () => env.HOME || startingEnv({ env }).HOME),
  );
  return {
    root,
    preferences: join(root, 'preferences.json'),
    launcher: join(root, 'bin', 'slipway'),
    state: join(root, 'state'),
    gitScripts: join(root, 'git'),
    run: join(root, 'run'),
    tmuxSocket: join(root, 'run', 'tmux.sock'),
    daemonSocket: join(root, 'run', 'daemon.sock'),
    daemonRecord: join(root, 'run', 'daemon.json'),
    token: join(root, 'run', 'token'),
    log: join(root, 'logs', 'daemon.log'),
  };
}
