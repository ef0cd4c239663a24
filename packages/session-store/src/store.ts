import { FileCache } from '@slipway/store';

/** Where sessions are stored. Every function of this package takes one. */
export interface Store {
  /** `state` holds what lasts, and `run` what may be lost at a reboot. */
  readonly home: { readonly state: string; readonly run: string };
  readonly files: FileCache;
  /** The clock by which queued prompts expire. */
  now(): number;
}

export function openStore(home: Store['home'], now: Store['now'] = Date.now): Store {
  return { home, files: new FileCache(), now };
}
