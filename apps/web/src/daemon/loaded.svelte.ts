import { live } from './live.svelte.js';
import { describeError } from './wording.js';

/** The latest answer to a request. It is made again whenever state that `request` reads has changed. */
export class Loaded<T> {
  value = $state.raw<T>();
  error = $state('');
  readonly #request: () => Promise<T> | undefined;
  #latest = 0;

  /** Only while a component is being made. */
  constructor(request: () => Promise<T> | undefined) {
    this.#request = request;
    $effect(() => {
      if (live.connections > 0) void this.reload();
    });
  }

  async reload(): Promise<void> {
    const own = ++this.#latest;
    try {
      const value = await this.#request();
      if (own === this.#latest) [this.value, this.error] = [value, ''];
    } catch (error) {
      if (own === this.#latest) this.error = describeError(error);
    }
  }
}
