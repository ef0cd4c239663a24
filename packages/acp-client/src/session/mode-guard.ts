import { AcpError } from '../error.js';
import { checkPolicy, findAskingMode, unaskedIn, type ApprovalPolicy } from './approval.js';
import type { Settings } from './settings.js';

/** Decides whether a session may stay in the mode that it is in. An agent changes its mode by itself, as after a plan. */
export class ModeGuard {
  readonly #policy?: ApprovalPolicy;
  #chosenMode?: string;
  #hasChosenAlways = false;

  constructor(policy?: ApprovalPolicy) {
    this.#policy = policy;
  }

  /** The caller has asked for this mode. */
  noteChosenMode(modeId: string): void {
    this.#chosenMode = modeId;
  }

  /** An option such as "Yes, and auto-accept edits" is a choice of the mode that follows it. */
  noteAnswer({ isAlways }: { isAlways: boolean }): void {
    this.#hasChosenAlways = isAlways;
  }

  /**
   * The mode to switch to, if the present one may not stay.
   * @throws {AcpError} `INVALID_OPTION`, if there is a policy and no mode in which it holds.
   */
  findCorrection(settings: Settings): string | undefined {
    const current = settings.mode?.current;
    if (this.#policy === 'all' || unaskedIn(settings.mode) === 'nothing') return undefined;
    if (this.#hasChosenAlways) [this.#chosenMode, this.#hasChosenAlways] = [current, false];
    const isTolerable = !this.#policy || (this.#policy === 'ask' && unaskedIn(settings.mode) === 'edits');
    if (current === this.#chosenMode && isTolerable) return undefined;
    const asking = findAskingMode(settings);
    if (asking || isTolerable) return asking;
    const gap = checkPolicy(settings);
    throw new AcpError('INVALID_OPTION', `${gap}, so the approval policy "${this.#policy}" cannot hold`);
  }
}
