import { createRedactor, isSecret, type Redactor } from '@slipway/env-layers';
import { seal, unseal } from '../journal/sealed.js';
import { hideByFingerprints } from './later-secrets.js';

const MOST_HELD_CHARS = 512;
// The last word, since a reader may know of more secrets and finds one only if it is not cut in two. And words that
// announce a password, since a weak one is recognised only together with them.
const UNFINISHED = /\S*(?:(?:pass|pwd|secret|token|key)\S*(?: +(?:is|was|to|[:=]))?\s+\S*)?$/i;

/** The values in an agent's environment that must stay out of the journal. */
export class Secrets {
  readonly #values: string[];
  readonly #sealing: Redactor;
  readonly #blanking: Redactor;
  readonly #hideOthers: (text: string) => string;

  constructor(
    env: Readonly<Record<string, string>>,
    names: readonly string[] = [],
    fingerprintFile?: string,
  ) {
    this.#hideOthers = hideByFingerprints(fingerprintFile);
    const secrets = Object.entries(env).flatMap(([name, value]) =>
      names.includes(name) || isSecret(name, value) ? [value] : [],
    );
    this.#values = secrets;
    this.#sealing = createRedactor({
      secrets,
      shapes: false,
      replace: (text, secret = '') => seal(text, secret),
    });
    this.#blanking = createRedactor({ secrets });
  }

  /** For the conversation, which `reveal` can show as it was. */
  hide(text: string): string {
    return this.#hideOthers(this.#sealing.redact(text));
  }

  /** For dialogs and errors. */
  blank(text: string): string {
    return this.#hideOthers(this.#blanking.redact(text));
  }

  reveal(text: string): string {
    return unseal(text, this.#values);
  }

  /** For a text that will go on: the part that is safe to write now, and the end that may be the beginning of a secret. */
  hideSoFar(text: string): [safe: string, held: string] {
    const packed = this.#values.map((value) => value.replace(/\s/g, ''));
    let cut = text.length - (UNFINISHED.exec(text.slice(-MOST_HELD_CHARS))?.[0].length ?? 0);
    for (let at = text.length - 1, end = ''; at >= 0; at--) {
      if (/\s/.test(text.charAt(at))) continue;
      const longer = (end = text.charAt(at) + end);
      if (!packed.some((value) => value.includes(longer))) break;
      if (packed.some((value) => value.startsWith(longer))) cut = Math.min(cut, at);
    }
    const [safe = '', held = ''] = this.#sealing.redactParts([text.slice(0, cut), text.slice(cut)]);
    // What follows decides whether a weak value is one, so the end is judged again with that.
    return [this.#hideOthers(safe), this.reveal(held)];
  }
}
