import pLimit from 'p-limit';
import type { Clock } from './clock.js';
import { MOST_RESTARTS, planRevival } from './revival.js';
import type { Start, Status, Supervised } from './types.js';

interface BackOff {
  /** When the run that has ended was started. */
  readonly run: string;
  readonly waitingSince: number;
  readonly failedStarts: number;
}

// A locked password manager holds a place for two minutes.
const STARTS_AT_ONCE = 16;

/** Carries out `planRevival` for sessions that are lost or have crashed. */
export class Reviver<S extends Status> {
  readonly #sessions: Supervised<S>;
  readonly #clock: Clock;
  readonly #stepMs: number;
  readonly #backOffs = new Map<string, BackOff>();
  readonly #limitStarts = pLimit(STARTS_AT_ONCE);

  constructor(sessions: Supervised<S>, clock: Clock, stepMs: number) {
    this.#sessions = sessions;
    this.#clock = clock;
    this.#stepMs = stepMs;
  }

  forget(name: string): void {
    this.#backOffs.delete(name);
  }

  async reviveIfDue(status: S): Promise<Start | undefined> {
    const clock = this.#clock;
    const { name, startedAt: run } = status;
    const known = this.#backOffs.get(name);
    const backOff = known?.run === run ? known : { run, waitingSince: clock.monotonic(), failedStarts: 0 };
    this.#backOffs.set(name, backOff);

    const plan = planRevival(status, {
      crashes: status.restarts,
      failures: backOff.failedStarts,
      stepMs: this.#stepMs,
      now: clock.now(),
    });
    if (plan.action === 'give-up') {
      const message = `It crashed again after ${MOST_RESTARTS} restarts`;
      await this.#sessions.giveUp(status, { code: 'RESTART_LIMIT', message });
    }
    if (plan.action !== 'start' || clock.monotonic() - backOff.waitingSince < plan.delayMs) return undefined;

    try {
      return await this.#limitStarts(() => this.#sessions.revive(status, plan.crashes));
    } catch (error) {
      this.#backOffs.set(name, {
        run,
        waitingSince: clock.monotonic(),
        failedStarts: backOff.failedStarts + 1,
      });
      throw error;
    }
  }
}
