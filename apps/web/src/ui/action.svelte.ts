import { hasCode } from '../daemon/api.js';
import { live } from '../daemon/live.svelte.js';
import { describeError } from '../daemon/wording.js';

/** Something that the user has set off: whether it is under way, and why it failed. */
export class Action {
  busy = $state(false);
  /** With `connection`, it holds only until the daemon is back. */
  #failure = $state.raw<{ text: string; connection?: number }>();

  get error(): string {
    const { text = '', connection = live.connections } = this.#failure ?? {};
    return connection === live.connections ? text : '';
  }

  set error(text: string) {
    this.#failure = { text };
  }

  /** Ignored while the last one is under way, so that a button need not be disabled and lose the focus. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    [this.busy, this.error] = [true, ''];
    try {
      await work();
    } catch (error) {
      const connection = hasCode(error, 'NO_ANSWER', 'UNAUTHORIZED') ? live.connections : undefined;
      this.#failure = { text: describeError(error), connection };
    }
    this.busy = false;
  }

  /** As a form's `onsubmit`. Its error speaks of what was sent, so it goes with the next edit. */
  submit(work: () => Promise<unknown>): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      const form = event.currentTarget;
      void this.run(work).then(() =>
        form?.addEventListener('input', () => (this.error = ''), { once: true }),
      );
    };
  }
}
