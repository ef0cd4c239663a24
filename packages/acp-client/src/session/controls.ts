import type { SessionUpdate } from '@agentclientprotocol/sdk';
import * as z from 'zod/mini';
import type { Rpc, WaitOptions } from '../connection/rpc.js';
import { AcpError } from '../error.js';
import type { SessionOptions } from '../types.js';
import { checkPolicy, findAskingMode } from './approval.js';
import { ModeGuard } from './mode-guard.js';
import { readControls, type Control, type Controls, type SettingName, type Settings } from './settings.js';

/** A session's model, mode and effort. It keeps the agent in a mode in which the policy holds. */
export class SessionControls {
  readonly #sessionId: string;
  readonly #rpc: Rpc;
  readonly #options: SessionOptions;
  readonly #report: (notice: SessionUpdate) => void;
  readonly #modeGuard: ModeGuard;
  #controls: Controls = {};
  #lastModeCheck: Promise<void> = Promise.resolve();

  constructor(sessionId: string, rpc: Rpc, options: SessionOptions, report: (notice: SessionUpdate) => void) {
    [this.#sessionId, this.#rpc, this.#options, this.#report] = [sessionId, rpc, options, report];
    this.#modeGuard = new ModeGuard(options.policy);
  }

  get settings(): Settings {
    return Object.fromEntries(
      Object.entries(this.#controls).map(([name, { current, choices }]) => [name, { current, choices }]),
    );
  }

  /** Takes in the answer that opened the session, and applies the caller's choices. */
  async begin(answer: Record<string, unknown>): Promise<void> {
    const options = this.#options;
    this.#controls = readControls(answer);
    // The model first: the efforts and modes on offer depend on it.
    if (options.model) await this.set('model', options.model, options);
    if (options.effort) await this.set('effort', options.effort, options);
    const mode = options.mode || findAskingMode(this.#controls);
    if (mode) await this.set('mode', mode, options);
    await this.keepPolicy();
  }

  async set(name: SettingName, wanted: string, options?: WaitOptions): Promise<void> {
    const control = this.#controls[name];
    if (!control) throw new AcpError('UNSUPPORTED', `The agent offers no choice of ${name}`);
    const choice =
      control.choices.find(({ id }) => id === wanted) ??
      control.choices.find((item) => item.name.toLowerCase() === wanted.toLowerCase());
    if (!choice)
      throw new AcpError(
        'INVALID_OPTION',
        `The agent has no ${name} "${wanted}". It has ${control.choices.map(({ id }) => id).join(', ')}`,
      );

    if (name === 'mode') {
      checkPolicy({ mode: { ...control, current: choice.id } }, this.#options.policy);
      this.#modeGuard.noteChosenMode(choice.id);
    }
    await this.#request(name, control, choice.id, options);
  }

  async #request(name: SettingName, control: Control, id: string, options?: WaitOptions): Promise<void> {
    const [method, params] = control.request(id);
    const answer = await this.#rpc.request(
      method,
      { sessionId: this.#sessionId, ...params },
      z.looseObject({}),
      options,
    );
    this.#controls = {
      ...this.#controls,
      [name]: { ...control, current: id },
      ...readControls(answer),
    };
  }

  /** Whether the update has changed the mode. */
  receive(update: SessionUpdate): boolean {
    const { mode } = this.#controls;
    if (update.sessionUpdate === 'config_option_update')
      this.#controls = { ...this.#controls, ...readControls(update) };
    if (update.sessionUpdate === 'current_mode_update' && mode)
      this.#controls.mode = { ...mode, current: update.currentModeId };
    return this.#controls.mode?.current !== mode?.current;
  }

  noteAnswer(answer: { readonly isAlways: boolean }): void {
    this.#modeGuard.noteAnswer(answer);
  }

  /** Leaves a mode in which the policy cannot hold, or fails. */
  keepPolicy(): Promise<void> {
    this.#lastModeCheck = this.#lastModeCheck.catch(() => {}).then(() => this.#correctMode());
    return this.#lastModeCheck;
  }

  async #correctMode(): Promise<void> {
    const { mode } = this.#controls;
    const asking = this.#modeGuard.findCorrection(this.#controls);
    if (!mode || !asking) return;
    await this.#request('mode', mode, asking);
    checkPolicy(this.#controls, this.#options.policy);
    const title = `The agent went into the mode ${mode.current}, which acts without asking, and was put back in ${asking}`;
    this.#report({ sessionUpdate: 'notice', severity: 'warning', title });
  }
}
