import type {
  ContentBlock,
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
} from '@agentclientprotocol/sdk';
import * as z from 'zod/mini';
import { AcpError } from './error.js';
import type { Rpc, WaitOptions } from './rpc.js';
import { askingMode, readControls, type Controls, type SettingName, type Settings } from './settings.js';
import { NO_ANSWER, Turn } from './turn.js';
import type { AcpSession, PromptOptions, SessionOptions, TurnResult } from './types.js';

// How long a cancelled turn is waited for.
const CANCEL_GRACE_MS = 3000;
const CONVERSATION = /^(\w+_chunk|tool_call|tool_call_update|plan)$/;

export class Session implements AcpSession {
  readonly id: string;
  readonly replay: SessionUpdate[] = [];
  readonly #rpc: Rpc;
  #controls: Controls = {};
  #turn?: Turn;
  #prompted = false;

  constructor(id: string, rpc: Rpc) {
    this.id = id;
    this.#rpc = rpc;
  }

  get settings(): Settings {
    return Object.fromEntries(
      Object.entries(this.#controls).map(([name, { current, choices }]) => [name, { current, choices }]),
    );
  }

  /** Takes in the answer that opened the session, and applies the caller's choices. */
  async begin(answer: Record<string, unknown>, options: SessionOptions): Promise<this> {
    this.#controls = readControls(answer);
    // The model first: the efforts and modes on offer depend on it.
    if (options.model) await this.set('model', options.model, options);
    if (options.effort) await this.set('effort', options.effort, options);
    const mode = options.mode ?? askingMode(this.#controls);
    if (mode) await this.set('mode', mode, options);
    return this;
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

    const [method, params] = control.request(choice.id);
    const answer = await this.#rpc.request(
      method,
      { sessionId: this.id, ...params },
      z.looseObject({}),
      options,
    );
    this.#controls = {
      ...this.#controls,
      [name]: { ...control, current: choice.id },
      ...readControls(answer),
    };
  }

  async prompt(content: string | readonly ContentBlock[], options: PromptOptions = {}): Promise<TurnResult> {
    const { timeoutMs = Infinity, signal } = options;
    if (this.#turn) throw new AcpError('BUSY', 'This session is in a turn already');
    if (signal?.aborted) return { stopReason: 'cancelled', text: '' };
    const turn = new Turn(options);
    [this.#turn, this.#prompted] = [turn, true];

    const abandon = new AbortController();
    const timers =
      timeoutMs < 2 ** 31
        ? [setTimeout(() => turn.fail(this.#rpc.timeout('finish the turn', timeoutMs)), timeoutMs)]
        : [];
    const stop = (): void => {
      this.#rpc.notify('session/cancel', { sessionId: this.id });
      timers.push(setTimeout(() => abandon.abort(), CANCEL_GRACE_MS));
    };
    const cancel = (): void => turn.stopping.abort();
    turn.stopping.signal.addEventListener('abort', stop);
    signal?.addEventListener('abort', cancel);

    const prompt = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
    let stopReason = 'cancelled';
    try {
      const schema = z.object({ stopReason: z.string() });
      ({ stopReason } = await this.#rpc.request('session/prompt', { sessionId: this.id, prompt }, schema, {
        timeoutMs: Infinity,
        signal: abandon.signal,
      }));
    } catch (error) {
      // Some agents answer a cancel with an error, and some not at all.
      if (!turn.stopping.signal.aborted) turn.failure ??= { error };
    }

    turn.stopping.signal.removeEventListener('abort', stop);
    signal?.removeEventListener('abort', cancel);
    timers.forEach(clearTimeout);
    cancel();
    this.#turn = undefined;
    await turn.handled;
    if (turn.failure) throw turn.failure.error;
    return { stopReason, text: turn.text };
  }

  cancel(): void {
    this.#turn?.stopping.abort();
  }

  receive(update: SessionUpdate): void {
    const { mode } = this.#controls;
    if (update.sessionUpdate === 'config_option_update')
      this.#controls = { ...this.#controls, ...readControls(update) };
    if (update.sessionUpdate === 'current_mode_update' && mode)
      this.#controls.mode = { ...mode, current: update.currentModeId };

    if (this.#turn) this.#turn.receive(update);
    else if (!this.#prompted && CONVERSATION.test(update.sessionUpdate)) this.replay.push(update);
  }

  async decide(request: RequestPermissionRequest): Promise<RequestPermissionResponse> {
    return this.#turn?.decide(request) ?? NO_ANSWER;
  }
}
