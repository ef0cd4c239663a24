import {
  agentsReply,
  daemonEvent,
  type AgentSummary,
  type DaemonProblem,
  type SessionStatus,
} from '@slipway/daemon/wire';
import { ApiError, call, signIn, stream } from './api.js';

/** What the daemon's event stream keeps up to date. */
class Live {
  connection = $state<'connecting' | 'live' | 'lost' | 'signed-out'>('connecting');
  sessions = $state.raw<readonly SessionStatus[]>([]);
  problems = $state.raw<readonly DaemonProblem[]>([]);
  agents = $state.raw<readonly AgentSummary[]>([]);
  /** Counters, for effects that load something again. */
  preferences = $state(0);
  schedules = $state(0);

  async follow(): Promise<never> {
    for (;;) {
      let isRefused = false;
      try {
        await signIn();
        await this.#listen();
      } catch (error) {
        isRefused = error instanceof ApiError && error.code === 'UNAUTHORIZED';
      }
      this.connection = isRefused ? 'signed-out' : 'lost';
      await new Promise((resolve) => setTimeout(resolve, 1500));
    }
  }

  async #listen(): Promise<void> {
    for await (const event of stream('GET /events', daemonEvent)) {
      // Anything may have changed while it was away.
      const isBack = this.connection !== 'live';
      if (event.type === 'sessions') this.sessions = event.sessions;
      if (event.type === 'problems') this.problems = event.problems;
      if (isBack || event.type === 'schedules') this.schedules++;
      if (isBack || event.type === 'preferences') {
        this.agents = (await call('GET /agents', agentsReply).catch(() => this)).agents;
        this.preferences++;
      }
      this.connection = 'live';
    }
  }
}

export const live: Live = new Live();
