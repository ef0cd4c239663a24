import type { SessionUpdate } from '@agentclientprotocol/sdk';
import type { OwnTurnChange } from '../types.js';
import type { Signal } from './claude-signals.js';

// An agent that marks no turns has ended one when it has been silent for this long, with no tool running.
const QUIET_MS = 3000;

/** Finds where the turns that an agent begins by itself start and end. */
export class OwnTurns {
  readonly #report: (change: OwnTurnChange) => void;
  /** What the agent has last said of itself, if it is one that does. */
  #signalled?: 'busy' | 'idle';
  #isPrompted = false;
  /** A prompt can be refused before its turn is over, and the rest of that is no new turn. */
  #isResultDue = false;
  #open?: { readonly calls: Set<string>; error?: string };
  #quiet?: NodeJS.Timeout;

  constructor(report: (change: OwnTurnChange) => void) {
    this.#report = report;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  get isSignalled(): boolean {
    return this.#signalled !== undefined;
  }

  /** A prompt takes over whatever the agent is doing. If that outlasts the prompt, it is a turn of its own. */
  setPrompted(isPrompted: boolean): void {
    this.#end();
    this.#isPrompted = isPrompted;
    this.#isResultDue ||= isPrompted;
    if (this.#signalled === 'busy' && !this.#isResultDue) this.#begin();
  }

  receiveSignal(signal: Signal): void {
    if (signal.type === 'result' && this.#open) this.#open.error = signal.error;
    if (signal.type === 'result' || (signal.type === 'idle' && !this.#isPrompted)) this.#isResultDue = false;
    if (signal.type !== 'busy' && signal.type !== 'idle') return;
    const wasBusy = this.#signalled === 'busy';
    this.#signalled = signal.type;
    if (signal.type === 'idle') this.#end();
    else if (!wasBusy) this.#begin();
  }

  /** For an update between prompts, before it is passed on. */
  receive(update: SessionUpdate): void {
    const isWork = /^(agent_\w+_chunk|tool_call)$/.test(update.sessionUpdate);
    if (isWork && this.#signalled === 'busy' && !this.#isResultDue) this.#begin();
    if (this.isSignalled) return;
    if (isWork) this.#begin();
    else if (update.sessionUpdate !== 'tool_call_update') return;
    if (update.sessionUpdate === 'tool_call') this.#open?.calls.add(update.toolCallId);
    if ('toolCallId' in update && /^(completed|failed)$/.test(update.status ?? ''))
      this.#open?.calls.delete(update.toolCallId);
    this.#endWhenQuiet();
  }

  /** After a cancel, an agent may never report the end of its tools. */
  forgetCalls(): void {
    this.#open?.calls.clear();
    if (!this.isSignalled) this.#endWhenQuiet();
  }

  #endWhenQuiet(): void {
    clearTimeout(this.#quiet);
    if (this.#open?.calls.size === 0) this.#quiet = setTimeout(() => this.#end(), QUIET_MS).unref();
  }

  #begin(): void {
    if (this.#open || this.#isPrompted) return;
    this.#open = { calls: new Set() };
    this.#report({ type: 'began' });
  }

  #end(): void {
    const open = this.#open;
    clearTimeout(this.#quiet);
    this.#open = undefined;
    if (open) this.#report({ type: 'ended', error: open.error });
  }
}
