import type { DaemonEvent, DaemonProblem } from '@slipway/client';
import type { Hint } from '@slipway/errors';
import type { SessionStatus } from '@slipway/sessions';
import type { Log } from './log.js';

/** The daemon's standing problems, and the events that go to whoever listens. */
export class Hub {
  readonly #listeners = new Set<(event: DaemonEvent) => void>();
  readonly #problems = new Map<string, DaemonProblem>();
  readonly #log: Log;
  #shown = '';

  constructor(log: Log) {
    this.#log = log;
  }

  get problems(): DaemonProblem[] {
    return [...this.#problems.values()];
  }

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  /** Gives the function that ends it. */
  subscribe(listener: (event: DaemonEvent) => void): () => void {
    this.#listeners.add(listener);
    this.#shown = '';
    return () => void this.#listeners.delete(listener);
  }

  publish(event: DaemonEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  showSessions(sessions: readonly SessionStatus[]): void {
    const text = JSON.stringify(sessions);
    if (text !== this.#shown) this.publish({ type: 'sessions', sessions });
    this.#shown = text;
  }

  /** Each source has one problem or none. */
  setProblem(source: string, problem?: Partial<Hint> & { readonly message: string }): void {
    if (this.#problems.get(source)?.message === problem?.message) return;
    if (problem) {
      const { message, hint, fix, hintParts } = problem;
      this.#problems.set(source, { source, message, hint, fix, hintParts });
      this.#log.warn(message, { source });
    } else {
      this.#problems.delete(source);
      this.#log.info('recovered', { source });
    }
    this.publish({ type: 'problems', problems: this.problems });
  }
}
