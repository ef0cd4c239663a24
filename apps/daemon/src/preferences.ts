import { once } from 'node:events';
import { unwatchFile, watchFile } from 'node:fs';
import { redact, type Env } from '@slipway/env-layers';
import { adviceOf, advise, toHint } from '@slipway/errors';
import { locateHome } from '@slipway/home';
import { createResolver, type Resolver } from '@slipway/launch';
import { PreferencesError, type Preferences } from '@slipway/preferences';
import type { Hub } from './hub.js';

const POLL_TICKS = 0.7;

export interface WatchedPreferences {
  /** The file as it is now, or the last good set while it is broken. With none, it throws. */
  current(): Promise<Preferences>;
  redact(text: string): string;
  onChange(listener: () => void): void;
  /** Tells the hub of changes, until the signal aborts. */
  follow(tickMs: number, signal: AbortSignal): Promise<void>;
}

export function watchPreferences(env: Env, hub: Hub): WatchedPreferences {
  let good: Resolver | undefined;
  const listeners = [(): void => hub.publish({ type: 'preferences' })];

  async function current(): Promise<Preferences> {
    try {
      good = await createResolver({ env, cwd: '/', terminal: false });
      hub.setProblem('preferences');
    } catch (error) {
      if (!(error instanceof PreferencesError)) throw error;
      const advice = advise`${adviceOf(error)} ${good ? 'The last good set stays in use.' : 'Nothing starts until then.'}`;
      hub.setProblem('preferences', { message: error.message, ...toHint(advice) });
      if (!good) throw error;
    }
    return good.preferences;
  }

  return {
    current,
    redact: (text) => (good ?? { redact }).redact(text),
    onChange: (listener) => void listeners.push(listener),
    async follow(tickMs, signal) {
      const file = locateHome(env).preferences;
      const reload = (): void =>
        void current().then(
          () => listeners.forEach((listener) => listener()),
          () => {},
        );
      // By polling, which also sees through a symlink and a replaced folder.
      watchFile(file, { interval: Math.ceil(POLL_TICKS * tickMs) }, reload);
      reload();
      if (!signal.aborted) await once(signal, 'abort');
      unwatchFile(file, reload);
    },
  };
}
