import { describeError } from '../daemon/wording.js';

/** Something that the user has set off: whether it is under way, and why it failed. */
export class Action {
  busy = $state(false);
  error = $state('');

  /** Ignored while the last one is under way, so that a button need not be disabled and lose the focus. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    [this.busy, this.error] = [true, ''];
    try {
      await work();
    } catch (error) {
      this.error = describeError(error);
    }
    this.busy = false;
  }

  /** As a form's `onsubmit`. */
  submit(work: () => Promise<unknown>): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      void this.run(work);
    };
  }
}
