import { toHint, type Advice, type Hint, type HintParts } from './advice.js';
import type { SuggestedFix } from './steps.js';

/** The base of every error that Slipway's packages throw on purpose. */
export class SlipwayError<Code extends string = string> extends Error implements Hint {
  override readonly name: string = 'SlipwayError';
  /** Stable across releases, unlike the message. */
  readonly code: Code;
  /** What to do about it. */
  readonly hint: string;
  /** The first step that would mend it, if there is one. */
  declare readonly fix?: SuggestedFix;
  /** What `hint` was made from, if it names any step. */
  declare readonly hintParts?: HintParts;

  constructor(code: Code, message: string, advice: Advice, options?: { readonly cause?: unknown }) {
    super(message, options);
    const { hint, ...steps } = toHint(advice);
    this.code = code;
    this.hint = hint;
    Object.assign(this, steps);
  }
}
