import type { CheckResult, TerminalJob } from '@slipway/client';
import { client } from '../daemon/api.js';
import { describeError } from '../daemon/wording.js';

export interface Listed {
  readonly id: string;
  readonly title: string;
  result?: CheckResult;
  /** The pass that is checking it. An older one's result is out of date. */
  pass?: number;
}

class Checks {
  all = $state<Listed[]>([]);
  error = $state('');
  /** The logins and fixes that have a terminal. */
  jobs = $state.raw<readonly TerminalJob[]>([]);
  #passes = 0;
  #fullPass = new AbortController();

  get verdict(): string {
    if (this.error) return 'The checks could not be run.';
    if (this.all.length === 0 || this.all.some(({ pass }) => pass)) return 'Checking…';
    const count = this.all.filter(
      ({ result }) => result?.status !== 'pass' && result?.status !== 'skip',
    ).length;
    if (count === 0) return 'All is well.';
    return count === 1 ? '1 check needs a look.' : `${count} checks need a look.`;
  }

  async loadJobs(): Promise<void> {
    this.jobs = (await client.jobs.list()).jobs;
  }

  /** Default: all. */
  async run(ids?: string[], verify?: boolean): Promise<void> {
    const pass = ++this.#passes;
    this.error = '';
    if (!ids) {
      this.#fullPass.abort();
      this.#fullPass = new AbortController();
    }
    try {
      for await (const event of client.doctor.run(
        { ids, verify },
        {
          signal: this.#fullPass.signal,
        },
      )) {
        if (event.type === 'planned') {
          const known = new Map(this.all.map((item) => [item.id, item]));
          if (!ids) this.all = event.checks.map((check) => known.get(check.id) ?? { ...check });
          for (const item of this.all)
            if (event.checks.some(({ id }) => id === item.id)) item.pass = Math.max(item.pass ?? 0, pass);
        }
        if (event.type !== 'finished') continue;
        const item = this.all.find(({ id }) => id === event.id);
        if (item?.pass === pass) Object.assign(item, { result: event.result, pass: undefined });
      }
    } catch (error) {
      this.error = describeError(error);
      for (const item of this.all)
        if (item.pass === pass) Object.assign(item, { result: undefined, pass: undefined });
    }
  }
}

export const checks: Checks = new Checks();
