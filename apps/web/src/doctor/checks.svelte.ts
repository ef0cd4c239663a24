import { doctorEvent, type Check } from '@slipway/daemon/wire';
import { stream } from '../api.js';

export interface Listed {
  readonly id: string;
  readonly title: string;
  result?: Check;
  /** The pass that is checking it. An older one's result is out of date. */
  pass?: number;
}

class Checks {
  all = $state<Listed[]>([]);
  error = $state('');
  #passes = 0;

  /** Default: all. */
  async run(ids?: string[]): Promise<void> {
    const pass = ++this.#passes;
    this.error = '';
    try {
      for await (const event of stream('POST /doctor', doctorEvent, { ids })) {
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
      this.error = (error as Error).message;
      for (const item of this.all) if (item.pass === pass) item.pass = undefined;
    }
  }
}

export const checks: Checks = new Checks();
