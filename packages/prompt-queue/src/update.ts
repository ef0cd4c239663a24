import type { Effect, Entry, ModelRequest } from './messages.js';
import { listWaiting } from './questions.js';
import type { Attempt, Prompt, QueueState } from './state.js';

/** One call of the reducer in progress. The state that it was given is never changed, and what stays the same keeps its identity. */
export class QueueUpdate {
  state: QueueState;
  readonly log: Entry[] = [];
  readonly effects: Effect[] = [];
  readonly now: number;
  /** A turn that is closed now has made those of these requests that are no later than `until`. */
  metering: { readonly requests: readonly ModelRequest[]; readonly until: number } = {
    requests: [],
    until: 0,
  };

  constructor(state: QueueState, now: number) {
    this.state = state;
    this.now = now;
  }

  set(fields: Partial<QueueState>): void {
    this.state = { ...this.state, ...fields };
  }

  /** In the place of the prompt with its id. */
  replace(prompt: Prompt): void {
    this.set({ prompts: this.state.prompts.map((old) => (old.id === prompt.id ? prompt : old)) });
  }

  remove({ id }: Prompt): void {
    this.set({ prompts: this.state.prompts.filter((prompt) => prompt.id !== id) });
  }

  /** Behind all that have a receipt and ahead of all that wait, which makes it the last of those or the first of these. */
  moveToFront(prompt: Prompt): void {
    this.remove(prompt);
    const { prompts } = this.state;
    const front = prompts.length - listWaiting(this.state).length;
    this.set({ prompts: prompts.toSpliced(front, 0, prompt) });
  }
}

const ATTEMPTS_KEPT = 20;

export function withNewAttempt(prompt: Prompt, fields: Omit<Attempt, 'number'>): Prompt {
  const attempt = { number: (prompt.attempts.at(-1)?.number ?? 0) + 1, ...fields };
  return { ...prompt, attempts: [...prompt.attempts, attempt].slice(-ATTEMPTS_KEPT) };
}

export function withLastAttempt(prompt: Prompt, fields: Partial<Attempt>): Prompt {
  const { attempts } = prompt;
  return { ...prompt, attempts: attempts.with(-1, { ...(attempts.at(-1) as Attempt), ...fields }) };
}
