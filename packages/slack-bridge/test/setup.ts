import { fakeSlack, scratch } from '@slipway/testkit';
import { expect, onTestFinished } from 'vitest';
import {
  runSlackBridge,
  type BridgeOptions,
  type BridgeSessions,
  type SessionEvent,
  type SessionReceipt,
  type SessionView,
} from '../src/index.js';

/** The bridge's sessions interface, over an agent whose every step the test takes. */
export class Agent {
  view: SessionView;
  readonly events: SessionEvent[] = [];
  /** Every prompt that it was handed, once for each id. */
  readonly prompts: string[] = [];
  readonly receipts = new Map<string, SessionReceipt>();
  readonly queue: [id: string, text: string][] = [];

  constructor(name: string) {
    this.view = { name, state: 'running', turn: 'idle', startedAt: '0' };
  }

  set(fields: Partial<SessionView>): void {
    this.view = { ...this.view, ...fields };
  }

  send(id: string, text: string): SessionReceipt {
    if (!this.receipts.has(id)) {
      this.prompts.push(text);
      if (this.view.state !== 'running')
        this.receipts.set(id, { id, receipt: 'failed', reason: 'it is not running' });
      else if (this.view.turn === 'idle') this.begin(text, id);
      else {
        this.receipts.set(id, { id, receipt: 'queued' });
        this.queue.push([id, text]);
      }
    }
    return this.receipts.get(id)!;
  }

  begin(text: string, id = ''): void {
    this.events.push({ type: 'prompt', text });
    this.receipts.set(id, { id, receipt: 'confirmed' });
    this.set({ turn: 'working' });
  }

  write(text: string): void {
    this.events.push({ type: 'text', text });
  }

  end(): void {
    this.events.push({ type: 'turn-ended' });
    this.set({ turn: 'idle' });
    const [id, text] = this.queue.shift() ?? [];
    if (text) this.begin(text, id);
  }

  /** It leaves no ending in the transcript. */
  cut(fields: Partial<SessionView> = { turn: 'idle' }): void {
    for (const [id] of this.queue.splice(0))
      this.receipts.set(id, { id, receipt: 'failed', reason: 'it was dropped' });
    this.set(fields);
  }
}

export async function setUp(options: Partial<BridgeOptions<number>> = {}) {
  const [home, slack] = [scratch(), await fakeSlack()];
  const [agent, other] = [new Agent('a'), new Agent('b')];
  const of = (name: string): Agent => (name === 'a' ? agent : other);
  const sessions: BridgeSessions<number> = {
    list: async () => [agent.view, other.view],
    send: async (name, text, { id }) => of(name).send(id, text),
    receipts: async (name) => [...of(name).receipts.values()],
    conversation: async (name, after) => ({
      events: after === 'end' ? [] : of(name).events.slice(after),
      cursor: of(name).events.length,
    }),
    interrupt: async (name) => of(name).cut(of(name).view.state === 'running' ? undefined : {}),
    async answer(name, choice, { dialogId }) {
      const { dialog } = of(name).view;
      if (dialog?.id !== dialogId) throw new Error('It has gone on');
      of(name).set({ dialog: undefined, turn: 'working' });
      if (typeof choice !== 'string') return choice.text;
      return choice
        .split(',')
        .map((number) => dialog.choices[Number(number) - 1])
        .join(', ');
    },
  };

  const problems = new Map<string, string>();
  let running = { abort: () => {}, done: Promise.resolve() as Promise<unknown> };
  const stop = async () => {
    running.abort();
    return running.done;
  };
  function start(more: Partial<BridgeOptions<number>> = {}): Promise<unknown> {
    const controller = new AbortController();
    const done = runSlackBridge({
      botToken: slack.botToken,
      appToken: slack.appToken,
      apiUrl: `${slack.origin}/api/`,
      allow: ['U1'],
      channels: { C1: 'a', C2: 'b' },
      sessions,
      stateFolder: home.path('state'),
      attachmentFolder: home.path('files'),
      intervalMs: 10,
      signal: controller.signal,
      onProblem: (source, problem) =>
        problem ? problems.set(source, problem.message) : problems.delete(source),
      ...options,
      ...more,
    }).catch((error: unknown) => error);
    running = { abort: () => controller.abort(), done };
    return done;
  }
  onTestFinished(() => stop().then(() => {}));

  const record = (id = 'C1') => JSON.parse(home.read(`state/${id}.json`)).data;
  const ended = start();
  await expect
    .poll(() => ['C1', 'C2'].map((id) => Boolean(record(id).session && record(id).readUntil)))
    .toEqual([true, true]);
  const shows = (...texts: unknown[]) => expect.poll(() => slack.shown()).toEqual(texts);
  return { home, slack, agent, other, problems, ended, start, stop, record, shows };
}
