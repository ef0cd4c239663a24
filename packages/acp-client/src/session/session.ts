import { setTimeout as delay } from 'node:timers/promises';
import type {
  ContentBlock,
  CreateElicitationRequest,
  CreateElicitationResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
} from '@agentclientprotocol/sdk';
import * as z from 'zod/mini';
import { AcpError } from '../error.js';
import { findHookWords, withoutFrame } from './blocked-prompt.js';
import type { Signal } from './claude-signals.js';
import { SessionControls } from './controls.js';
import { HiddenFailure } from './hidden-failure.js';
import { Meter } from './meter.js';
import { OwnTurns } from './own-turns.js';
import type { Rpc, WaitOptions } from '../connection/rpc.js';
import type { SettingName, Settings } from './settings.js';
import { DECLINED, isConversation, NO_ANSWER, Turn } from './turn.js';
import { usageSchema } from './turn-tokens.js';
import type { AcpSession, PromptOptions, SessionOptions, TurnResult } from '../types.js';

const CANCEL_REPEAT_MS = 1000;
const REPLAY_QUIET_MS = 300;
// For a turn that has no text yet, or an agent that has been seen to send its text late.
const PATIENT_MS = 1000;
const LONGEST_LATE_MS = 10_000;
// Gemini drops the words of a hook, and those of a model that gave no answer.
const NOTHING_HAPPENED = 'it has no reply and used no tokens, as when a hook blocks the prompt';

const answerSchema = z.object({
  stopReason: z.string(),
  usage: z.optional(usageSchema),
});

const toBlocks = (content: string | readonly ContentBlock[]): readonly ContentBlock[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

export class Session implements AcpSession {
  readonly id: string;
  readonly replay: SessionUpdate[] = [];
  readonly #rpc: Rpc;
  readonly #controls: SessionControls;
  #turn?: Turn;
  #hiddenFailure = new HiddenFailure();
  readonly #meter = new Meter();
  #prompted = false;
  readonly #options: SessionOptions;
  /** Takes what comes outside a turn, once the session is open. */
  #betweenTurns?: Turn;
  readonly #ownTurns = new OwnTurns((change) => {
    this.#betweenTurns?.forgetText();
    this.#betweenTurns?.inOrder(() => this.#options.betweenTurns?.onOwnTurn?.(change));
  });
  #hasSentLateText = false;
  #replayed = 0;
  #isOpen = false;

  constructor(id: string, rpc: Rpc, options: SessionOptions) {
    this.#options = options;
    this.id = id;
    this.#rpc = rpc;
    this.#controls = new SessionControls(id, rpc, options, (notice) =>
      (this.#turn ?? this.#betweenTurns)?.receive(notice),
    );
  }

  get settings(): Settings {
    return this.#controls.settings;
  }

  /** Takes in the answer that opened the session, and applies the caller's choices. */
  async begin(answer: Record<string, unknown>, how: 'new' | 'loaded' | 'resumed'): Promise<this> {
    if (how === 'new') this.#meter.beginConversation();
    await this.#controls.begin(answer);
    // History can trail the answer that loads it, and must not be taken for news.
    for (let replayed = how === 'loaded' ? -1 : 0; replayed < this.#replayed; await delay(REPLAY_QUIET_MS))
      replayed = this.#replayed;
    this.#listenBetweenTurns();
    this.#isOpen = true;
    return this;
  }

  set(name: SettingName, wanted: string, options?: WaitOptions): Promise<void> {
    return this.#controls.set(name, wanted, options);
  }

  async prompt(content: string | readonly ContentBlock[], options: PromptOptions = {}): Promise<TurnResult> {
    const { timeoutMs = Infinity, signal, cancelGraceMs = 3000, lateTextMs = 300 } = options;
    if (this.#turn) throw new AcpError('BUSY', 'This session is in a turn already');
    if (signal?.aborted) return { stopReason: 'cancelled', text: '' };
    const turn = new Turn(options);
    [this.#turn, this.#prompted] = [turn, true];

    const beganAt = Date.now();
    this.#hiddenFailure = new HiddenFailure(this.#options.failurePattern);
    this.#meter.beginTurn();
    const abandon = new AbortController();
    this.#ownTurns.setPrompted(true);
    this.#betweenTurns?.stopping.abort();
    const timers =
      timeoutMs < 2 ** 31
        ? [setTimeout(() => turn.fail(this.#rpc.timeout('finish the turn', timeoutMs)), timeoutMs)]
        : [];
    const stop = (): void => {
      const notify = (): void => this.#rpc.notify('session/cancel', { sessionId: this.id });
      notify();
      // An agent drops a cancel that reaches it before it has begun the turn.
      timers.push(setInterval(notify, CANCEL_REPEAT_MS));
      if (cancelGraceMs < 2 ** 31) timers.push(setTimeout(() => abandon.abort(), cancelGraceMs));
    };
    const cancel = (): void => turn.stopping.abort();
    turn.stopping.signal.addEventListener('abort', stop);
    signal?.addEventListener('abort', cancel);

    const prompt = toBlocks(content);
    let stopReason = 'cancelled';
    let usage: z.infer<typeof answerSchema>['usage'];
    try {
      await this.#controls.keepPolicy();
      ({ stopReason, usage } = await this.#rpc.request(
        'session/prompt',
        { sessionId: this.id, prompt },
        answerSchema,
        {
          timeoutMs: Infinity,
          signal: abandon.signal,
        },
      ));
    } catch (error) {
      // Some agents answer a cancel with an error, and some not at all.
      if (!turn.stopping.signal.aborted) turn.failure ??= { error };
    }

    turn.stopping.signal.removeEventListener('abort', stop);
    signal?.removeEventListener('abort', cancel);
    timers.forEach(clearTimeout);
    cancel();
    if (!turn.failure && !abandon.signal.aborted && turn.blockedWith === undefined)
      await this.#waitForLateText(turn, stopReason, lateTextMs);
    this.#turn = undefined;
    this.#listenBetweenTurns();
    await turn.handled;
    // Once the caller has heard of this turn's end.
    setImmediate(() => this.#turn ?? this.#ownTurns.setPrompted(false));
    if (turn.failure) throw this.#meter.addResetTime(turn.failure.error);
    if (turn.blockedWith !== undefined) throw this.#rpc.promptBlocked(turn.blockedWith);
    const hasSpent = usage !== undefined && Object.values(usage).some(Boolean);
    const isCommand = typeof content === 'string' && content.startsWith('/');
    if (
      stopReason === 'end_turn' &&
      usage &&
      !hasSpent &&
      turn.lastHeardAt === 0 &&
      !isCommand &&
      !this.#hiddenFailure.message
    )
      throw this.#rpc.turnFailed(NOTHING_HAPPENED);
    const failure =
      stopReason === 'end_turn' &&
      (this.#hiddenFailure.message ?? (await this.#options.findFailure?.(this.id, beganAt)));
    if (failure) throw this.#meter.addResetTime(this.#rpc.turnFailed(failure));
    return { stopReason, text: turn.text, ...(hasSpent && { tokens: usage }), ...this.#meter.readTurn() };
  }

  async steer(content: string | readonly ContentBlock[], options?: WaitOptions): Promise<boolean> {
    const params = {
      sessionId: this.id,
      prompt: toBlocks(content),
      _meta: { steering: { idleBehavior: 'promptRequired' } },
    };
    const { outcome } = await this.#rpc.request(
      '_session/steering',
      params,
      z.object({ outcome: z.string() }),
      options,
    );
    return outcome === 'injected';
  }

  cancel(): void {
    this.#turn?.stopping.abort();
    if (!this.#ownTurns.isOpen) return;
    this.#rpc.notify('session/cancel', { sessionId: this.id });
    this.#ownTurns.forgetCalls();
  }

  receiveSignal(signal: Signal): void {
    if (signal.type === 'stopped' && this.#turn?.lastHeardAt === 0)
      this.#turn.blockedWith = withoutFrame(signal.text);
    if (!this.#isOpen) return;
    this.#prompted ||= signal.type === 'busy';
    this.#ownTurns.receiveSignal(signal);
  }

  receive(sent: SessionUpdate): void {
    const update = this.#recogniseNotice(sent);
    this.#meter.receive(update);
    if (this.#controls.receive(update) && this.#isOpen)
      this.#controls.keepPolicy().catch((error: unknown) => this.#turn?.fail(error));

    const hooksWords = this.#turn?.lastHeardAt === 0 ? findHookWords(update) : undefined;
    if (this.#turn && hooksWords !== undefined) return void (this.#turn.blockedWith ??= hooksWords);
    if (this.#turn) return this.#hiddenFailure.sift(update).forEach((passed) => this.#turn?.receive(passed));
    if (this.#prompted || !isConversation(update)) {
      this.#hasSentLateText ||= update.sessionUpdate === 'agent_message_chunk' && !this.#ownTurns.isSignalled;
      this.#ownTurns.receive(update);
      return this.#betweenTurns?.receive(update);
    }
    this.#replayed++;
    // Whoever listens between turns keeps a session for long, and has no use for all its history in memory.
    if (!this.#options.betweenTurns) this.replay.push(update);
  }

  async decide(request: RequestPermissionRequest): Promise<RequestPermissionResponse> {
    const answer = await ((this.#turn ?? this.#betweenTurns)?.decide(request) ?? NO_ANSWER);
    const chosen = answer.outcome.outcome === 'selected' && answer.outcome.optionId;
    const isAlways = request.options.some(
      ({ optionId, kind }) => optionId === chosen && kind === 'allow_always',
    );
    this.#controls.noteAnswer({ isAlways });
    return answer;
  }

  async ask(request: CreateElicitationRequest, withdrawn: AbortSignal): Promise<CreateElicitationResponse> {
    return (this.#turn ?? this.#betweenTurns)?.ask(request, withdrawn) ?? DECLINED;
  }

  #listenBetweenTurns(): void {
    const { betweenTurns } = this.#options;
    this.#betweenTurns = betweenTurns && new Turn(betweenTurns);
  }

  #recogniseNotice(update: SessionUpdate): SessionUpdate {
    if (update.sessionUpdate !== 'agent_message_chunk' || update.content.type !== 'text') return update;
    const { text } = update.content;
    return this.#options.noticePattern?.test(text)
      ? { sessionUpdate: 'notice', severity: 'info', title: text.trim() }
      : update;
  }

  async #waitForLateText(turn: Turn, stopReason: string, lateTextMs: number): Promise<void> {
    const answeredAt = performance.now();
    const lengthAtAnswer = turn.textLength;
    for (;;) {
      this.#hasSentLateText ||= turn.textLength > lengthAtAnswer;
      const isTextDue = stopReason === 'end_turn' && turn.text === '' && !this.#hiddenFailure.message;
      const quietMs = isTextDue || this.#hasSentLateText ? Math.max(lateTextMs, PATIENT_MS) : lateTextMs;
      const until = Math.min(Math.max(answeredAt, turn.lastHeardAt) + quietMs, answeredAt + LONGEST_LATE_MS);
      const leftMs = until - performance.now();
      if (leftMs <= 0 || this.#rpc.isBroken) return;
      await delay(Math.min(leftMs, 100));
    }
  }
}
