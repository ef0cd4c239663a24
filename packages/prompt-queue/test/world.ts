// A simple model of an agent and of those who feed it, which keeps the truth that the reducer has to find.
import {
  advance,
  attemptIdOf,
  digestOf,
  EMPTY_QUEUE,
  inPhase,
  wordAttempt,
  type Advance,
  type AgentEvent,
  type Cause,
  type Input,
  type Limits,
  type ModelRequest,
  type NewPrompt,
  type Observation,
  type Outcome,
  type QueueState,
  type Run,
  type TurnReport,
} from '../src/index.js';

type EventBody = AgentEvent extends infer Event
  ? Event extends unknown
    ? Omit<Event, 'offset' | 'at'>
    : never
  : never;

export interface Execution {
  cause?: Cause;
  readonly id: string;
  usedTools: boolean;
  outcome?: Outcome;
}

export class World {
  state: QueueState = EMPTY_QUEUE;
  now = 1000;
  life: Observation['state'] = 'running';
  /** Each time that the agent really had a prompt. */
  readonly executions: Execution[] = [];
  readonly history = new Map<string, TurnReport>();
  readonly #hasIds: boolean;
  readonly #events: AgentEvent[] = [];
  /** For all turns. */
  limits?: Limits;
  dailyTokens?: number;
  recovery: Pick<Run, 'agents' | 'renewal' | 'refreshMs'> = {};
  agent = 'a';
  /** What the agent was told, for each execution. */
  readonly sent: string[] = [];
  holdsReported = 0;
  #conversationId = 'c';
  readonly #requests: ModelRequest[] = [];
  /** The one that is open. */
  dialogId?: string;
  #startedAt = 0;
  #current?: Execution;

  /** A host's journal has the ids of prompts, and a terminal's transcript only their words. */
  constructor({ hasIds }: { hasIds: boolean }) {
    this.#hasIds = hasIds;
  }

  get #run() {
    return {
      startedAt: this.#startedAt,
      limits: this.limits,
      dailyTokens: this.dailyTokens,
      agent: this.agent,
      ...this.recovery,
    };
  }

  give(input: Input): Advance {
    const result = advance(
      this.state,
      { ...input, ...('run' in input && { requests: this.#requests }) },
      ++this.now,
    );
    this.state = result.state;
    for (const entry of result.log) if (entry.type === 'turn') this.history.set(entry.turn.id, entry.turn);
    this.holdsReported += result.log.filter(({ type }) => type === 'held').length;
    return result;
  }

  add(id: string, fields: Partial<NewPrompt> = {}): void {
    this.give({ type: 'added', prompt: { id, text: id, ...fields } });
  }

  observe(): Observation {
    const turn = this.life !== 'running' ? 'unknown' : this.#current ? 'working' : 'idle';
    const dialog = this.dialogId === undefined ? undefined : { id: this.dialogId, text: 'Go on?' };
    const cursor = { file: 'f', offset: this.#events.length };
    return { at: ++this.now, state: this.life, turn: dialog ? 'waiting' : turn, dialog, cursor };
  }

  /** What any command does first. */
  look({ isEnding = false } = {}): void {
    for (const { id } of inPhase(this.state, 'submitting')) this.#settleFromEvidence(id);
    const events = this.#events.slice(this.state.cursor?.offset);
    this.give({
      type: 'read',
      run: this.#run,
      events,
      cursor: { file: 'f', offset: this.#events.length },
      conversationId: this.#conversationId,
    });
    this.give({ type: 'observed', run: this.#run, observation: this.observe(), isEnding });
  }

  /** What a drainer does, once a second for so many seconds, or until something is wished for. */
  watch(seconds = 1): Advance['effects'] {
    for (let second = 0; second < seconds; second++) {
      this.now += 1000;
      this.look();
      const { effects } = this.give({ type: 'watched', run: this.#run, observation: this.observe() });
      if (effects.length > 0) return effects;
    }
    return [];
  }

  /** It says whether the reducer wished for anything. */
  deliver(sender: 'lives' | 'dies before' | 'dies after' = 'lives'): boolean {
    this.look();
    const [effect] = this.give({ type: 'offered', observation: this.observe(), run: this.#run }).effects;
    if (effect?.type === 'restart') {
      this.restart();
      this.give({ type: 'restarted', id: effect.id });
    }
    if (effect?.type !== 'submit') return effect !== undefined;
    const { id } = effect.prompt;
    const text = wordAttempt(this.state, effect.prompt, effect.prompt.text as string, {
      agent: this.agent,
      conversationId: this.#conversationId,
    });
    if (sender !== 'dies before') {
      this.sent.push(text);
      this.type(text, this.#hasIds ? attemptIdOf(effect.prompt) : undefined);
      this.#current = { id, usedTools: false };
      this.executions.push(this.#current);
    }
    if (sender === 'lives') this.give({ type: 'submitted', id, submission: { receipt: 'confirmed' } });
    return true;
  }

  /** Carries out the remedy that is due, if any. A look `finds` a new key, and a move `carries` the conversation or `fails`. */
  applyRemedy({ finds = false, carries = false, fails = false } = {}): string | undefined {
    this.look();
    const run = this.#run;
    const [remedy] = this.give({ type: 'watched', run, observation: this.observe() }).effects;
    if (remedy?.type === 'renew') {
      if (finds) this.restart();
      this.look();
      this.give({ type: 'looked', run, isRenewed: finds });
    }
    if (remedy?.type === 'move') {
      const { agent } = remedy;
      this.give({
        type: 'moving',
        run,
        agent,
        conversationId: this.#conversationId,
        recap: `recap of ${this.agent}`,
      });
      if (fails) return void this.give({ type: 'not-moved', run, agent });
      this.restart();
      this.agent = agent;
      if (!carries) this.#conversationId += '+';
    }
    this.look();
    return remedy?.type;
  }

  type(text: string, id?: string): void {
    this.write({ type: 'prompt', text, digest: digestOf(text), id });
  }

  write(body: EventBody): void {
    this.#events.push({ ...body, offset: this.#events.length + 1, at: ++this.now });
  }

  spend(input: number, fields?: Partial<ModelRequest>): void {
    this.#requests.push({ at: ++this.now, tokens: { input, output: 0, cached: 0 }, ...fields });
  }

  useTool(): void {
    if (!this.#current) return;
    this.#current.usedTools = true;
    this.write({ type: 'tool' });
  }

  endTurn(cause?: Cause, resetAt?: number): void {
    if (!this.#current) return;
    this.write(
      cause
        ? { type: 'error', failure: { cause, message: cause, resetAt } }
        : { type: 'text', text: `re:${this.#current.id}` },
    );
    this.write({ type: 'turn-ended' });
    this.#current.cause = cause;
    this.#finish(cause ? 'error' : 'ended');
  }

  crash(): void {
    if (this.life !== 'running') return;
    this.life = 'ended';
    this.#finish('crashed');
  }

  stop(): void {
    this.look({ isEnding: true });
    this.life = 'stopped';
    this.#finish('interrupted');
  }

  restart(): void {
    this.stop();
    [this.life, this.#startedAt] = ['running', ++this.now];
  }

  #finish(outcome: Outcome): void {
    if (this.#current) this.#current.outcome = outcome;
    this.#current = undefined;
  }

  #settleFromEvidence(id: string): void {
    const before = inPhase(this.state, 'submitting')[0]?.attempts.at(-1)?.after?.offset;
    const hasArrived = this.#events.slice(before).some(({ type }) => type === 'prompt');
    const absent = this.#hasIds
      ? ({ receipt: 'queued', reason: 'not in the journal' } as const)
      : ({ receipt: 'unconfirmed' } as const);
    this.give({ type: 'submitted', id, submission: hasArrived ? { receipt: 'confirmed' } : absent });
  }
}
