import { Context } from '@slipway/session-core';
import { scratch } from '@slipway/testkit';
import type { TranscriptEvent } from '@slipway/transcripts';
import type { Prompt, Submission, Transport } from '@slipway/transports';
import { onTestFinished } from 'vitest';
import type { SessionStatus } from '../src/index.js';
import { createSessions } from '../src/sessions.js';

type EventBody = { type: TranscriptEvent['type']; text?: string };

/** An agent in memory, which does only what the test tells it to. */
export class FakeAgent {
  state: SessionStatus['state'] = 'stopped';
  turn: SessionStatus['turn'] = 'idle';
  exitCode?: number;
  launches = 0;
  launchError?: Error;
  /** A slow value command. */
  beforePrepare?: () => Promise<unknown>;
  /** A slow start. */
  beforeLaunch?: () => Promise<unknown>;
  readonly events: TranscriptEvent[] = [];
  /** In place of taking the prompt and confirming it. */
  onSubmit?: (prompt: Prompt) => Submission | Promise<Submission>;

  get prompts(): string[] {
    return this.events.flatMap((event) => (event.type === 'prompt' ? [event.text] : []));
  }

  write(...bodies: EventBody[]): void {
    for (const body of bodies)
      this.events.push({
        ...body,
        at: new Date().toISOString(),
        offset: this.events.length + 1,
      } as TranscriptEvent);
  }

  take({ text }: Prompt): Submission {
    const after = { file: 'fake', offset: this.events.length };
    this.write({ type: 'prompt', text });
    this.turn = 'working';
    return { receipt: 'confirmed', after };
  }

  reply(text: string): void {
    this.write({ type: 'text', text }, { type: 'turn-ended' });
    this.turn = 'idle';
  }

  fail(words: string): void {
    this.write({ type: 'error', text: words }, { type: 'turn-ended' });
    this.turn = 'idle';
  }

  exit(code: number): void {
    [this.state, this.exitCode] = ['exited', code];
  }
}

function createFakeTransport(context: Context, agentOf: (name: string) => FakeAgent): Transport {
  return {
    capabilities: () => ({
      conversation: true,
      finalEndings: true,
      steering: true,
      rawPrompts: false,
      settings: false,
    }),
    prepare: async (resolver, { agent: id, name }) => ({
      plan: await Promise.resolve(agentOf(name).beforePrepare?.()).then(() => resolver.plan({ agent: id })),
      readyWithinMs: 1000,
      async beginRun() {
        const agent = agentOf(name);
        await agent.beforeLaunch?.();
        if (agent.launchError) throw agent.launchError;
        const start = async () => {
          Object.assign(agent, { state: 'running', turn: 'idle', launches: agent.launches + 1 });
          return {};
        };
        return { changes: {}, start };
      },
    }),
    async observe(record) {
      const { turn, events, exitCode, ...agent } = agentOf(record.name);
      const state = record.desired === 'stopped' ? 'stopped' : agent.state;
      const isAlive = state === 'running' || state === 'starting';
      return {
        record,
        state,
        isAlive,
        turn: isAlive ? turn : 'unknown',
        cursor: { file: 'fake', offset: events.length },
        dialog:
          isAlive && turn === 'waiting'
            ? { id: 'd', text: 'Go on?', choices: ['Yes'], accepts: ['choice'] }
            : undefined,
        exit: state === 'exited' ? { code: exitCode } : undefined,
        problem: state === 'unknown' ? { code: 'FAKE', message: 'no answer' } : undefined,
      };
    },
    async submit({ record }, prompt) {
      const agent = agentOf(record.name);
      return agent.onSubmit ? agent.onSubmit(prompt) : agent.take(prompt);
    },
    async findArrival({ record }, { text }, before = { file: 'fake', offset: 0 }) {
      const later = agentOf(record.name).events.slice(before.offset);
      return later.some((event) => event.type === 'prompt' && event.text === text)
        ? { receipt: 'confirmed', after: before }
        : { receipt: 'unconfirmed' };
    },
    waitForChange: () => context.pause(10),
    findCompactCommand: async () => '/compact',
    findConversationFile: () => 'fake',
    async readEvents({ name }, { offset }) {
      const { events } = agentOf(name);
      return { events: events.slice(offset), cursor: { file: 'fake', offset: events.length }, more: false };
    },
    async interrupt({ record, turn }) {
      if (turn === 'idle') return false;
      agentOf(record.name).write({ type: 'interrupted' });
      agentOf(record.name).turn = 'idle';
      return true;
    },
    async answer({ record }) {
      agentOf(record.name).turn = 'working';
      return 'Yes';
    },
    async end({ record }) {
      agentOf(record.name).state = 'lost';
    },
    readDisplay: async () => 'its last words',
    planAttach: () => Promise.reject(new Error('A fake agent has no terminal')),
    tidy: async () => {},
  };
}

/** Sessions on real files, with a running fake agent called `a`. Nothing drains a queue until the test does. */
export async function openFakeSessions() {
  const home = scratch();
  home.preferences({ agents: { fake: { command: ['true'] } } });
  const agents = new Map<string, FakeAgent>();
  const agentOf = (name: string): FakeAgent =>
    agents.get(name) ?? agents.set(name, new FakeAgent()).get(name)!;
  const clock = { aheadMs: 0 };
  const stop = new AbortController();
  const tasks: Promise<unknown>[] = [];
  onTestFinished(async () => {
    stop.abort();
    await Promise.allSettled(tasks);
  });

  const sessions = createSessions(
    new Context(
      { env: home.env, drainCommand: ['true'], now: () => Date.now() + clock.aheadMs, signal: stop.signal },
      (context) => ({
        terminal: createFakeTransport(context, agentOf),
        acp: createFakeTransport(context, agentOf),
      }),
      { file: '/dev/null' },
    ),
  );
  const start = (name: string) => sessions.start({ name, agent: 'fake', cwd: home.home });
  await start('a');
  return {
    home,
    clock,
    sessions,
    start,
    agentOf,
    agent: agentOf('a'),
    /** Runs until the test ends. */
    inBackground: (task: Promise<unknown>) => void tasks.push(task.catch(() => {})),
    receipts: async () => (await sessions.receipts('a')).map(({ id, receipt }) => `${id} ${receipt}`),
  };
}
