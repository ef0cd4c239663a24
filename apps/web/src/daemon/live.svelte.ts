import type { AgentSummary, DaemonProblem, Schedule, SessionStatus } from '@slipway/client';
import { client, hasCode, link } from './api.js';
import { signIn } from './sign-in.js';

// The daemon sends a ping every two seconds.
const SILENCE_MS = 7000;
const RETRY_MS = 1500;

/** What the daemon's event stream keeps up to date. */
class Live {
  connection = $state<'connecting' | 'live' | 'lost' | 'signed-out' | 'link-used'>('connecting');
  /** The sessions have been listed at least once. */
  isReady = $state(false);
  sessions = $state.raw<readonly SessionStatus[]>([]);
  problems = $state.raw<readonly DaemonProblem[]>([]);
  agents = $state.raw<readonly AgentSummary[]>([]);
  schedules = $state.raw<readonly Schedule[]>([]);
  /** These count changes, so that an effect which reads one loads its data again. */
  preferences = $state(0);
  connections = $state(0);
  history = $state(0);
  #scheduleLoads = 0;

  async follow(): Promise<never> {
    for (;;) {
      let isLinkUsed = this.connection === 'link-used';
      let isRefused = false;
      try {
        isLinkUsed = !(await signIn()) || isLinkUsed;
        await this.#listen();
      } catch (error) {
        isRefused = hasCode(error, 'UNAUTHORIZED');
      }
      link.isOpen = false;
      this.connection = isRefused ? (isLinkUsed ? 'link-used' : 'signed-out') : 'lost';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  async loadSchedules(): Promise<void> {
    const own = ++this.#scheduleLoads;
    const { schedules } = await client.schedules.list().catch(() => this);
    if (own === this.#scheduleLoads) this.schedules = schedules;
  }

  async #listen(): Promise<void> {
    for await (const event of client.daemon.events({ silenceMs: SILENCE_MS })) {
      // Anything may have changed while the daemon was away.
      const isBack = this.connection !== 'live';
      if (event.type === 'sessions') this.sessions = event.sessions;
      if (event.type === 'problems') this.problems = event.problems;
      link.isOpen = true;
      if (isBack) this.connections++;
      // A schedule shows what came of its last prompt.
      if (isBack || event.type === 'schedules' || event.type === 'history') void this.loadSchedules();
      if (isBack || event.type === 'history') this.history++;
      if (isBack || event.type === 'preferences') void this.#loadAgents();
      this.isReady ||= event.type === 'sessions' || event.type === 'ping';
      this.connection = 'live';
    }
  }

  async #loadAgents(): Promise<void> {
    this.agents = (await client.agents.list().catch(() => this)).agents;
    this.preferences++;
  }
}

export const live: Live = new Live();
