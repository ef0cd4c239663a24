import { resolve } from 'node:path';
import type { SessionUpdate } from '@agentclientprotocol/sdk';
import * as z from 'zod/mini';
import { AcpError } from '../error.js';
import { askForSignals, readSignal, SIGNAL_METHOD } from '../session/claude-signals.js';
import { markIfMissing } from '../session/missing-session.js';
import type { AgentProcessOptions } from './process.js';
import { Rpc } from './rpc.js';
import { Session } from '../session/session.js';
import { DECLINED, NO_ANSWER } from '../session/turn.js';
import type { AcpAgent, SessionOptions } from '../types.js';
import { openWire } from './wire.js';

export interface ConnectOptions extends AgentProcessOptions {
  /** For the handshake. Default: 60,000. */
  readonly timeoutMs?: number;
  /** Tells the agent that it may ask questions, which go to `onQuestion`. Otherwise most leave out their tool for that. */
  readonly takesQuestions?: boolean;
}

const helloSchema = z.object({
  protocolVersion: z.number(),
  agentInfo: z.nullish(z.object({ name: z.string(), version: z.optional(z.string()) })),
  authMethods: z.nullish(z.array(z.object({ id: z.string(), name: z.string() }))),
  _meta: z.catch(z.nullish(z.object({ steering: z.object({ supported: z.boolean() }) })), undefined),
  agentCapabilities: z.nullish(
    z.object({
      loadSession: z.nullish(z.boolean()),
      promptCapabilities: z.nullish(z.record(z.string(), z.unknown())),
      mcpCapabilities: z.nullish(z.record(z.string(), z.unknown())),
      sessionCapabilities: z.nullish(z.record(z.string(), z.unknown())),
    }),
  ),
});

// Loose, so that kinds of update from later versions pass. What this package reads is checked.
const contentSchema = z.union([
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.string().check(z.regex(/^(?!text$)/)) }),
]);
const updateSchema = z.object({
  sessionId: z.string(),
  update: z
    .looseObject({
      sessionUpdate: z.string(),
      toolCallId: z.optional(z.string()),
      title: z.nullish(z.string()),
    })
    .check(
      z.refine(
        ({ sessionUpdate, content }) =>
          !/^(agent|user)_\w+_chunk$/.test(sessionUpdate) || contentSchema.safeParse(content).success,
      ),
    ),
});

/**
 * Starts an agent and shakes hands with it. If that fails, no process is left.
 * @throws {AcpError}
 */
export async function connectAgent(options: ConnectOptions): Promise<AcpAgent> {
  // `relayAgent` does without the SDK, so it is loaded only here.
  const { client, PROTOCOL_VERSION } = await import('@agentclientprotocol/sdk');
  const sessions = new Map<string, Session>();
  function onUpdate(params: unknown): void {
    const { data } = updateSchema.safeParse(params);
    if (data) sessions.get(data.sessionId)?.receive(data.update as SessionUpdate);
  }
  function onSignal(params: unknown): void {
    const found = readSignal(params);
    if (found) sessions.get(found.sessionId)?.receiveSignal(found.signal);
  }
  const wire = await openWire(
    options,
    new Map([
      ['session/update', onUpdate],
      [SIGNAL_METHOD, onSignal],
    ]),
  );
  const connection = client()
    .onRequest(
      'session/request_permission',
      ({ params }) => sessions.get(params.sessionId)?.decide(params) ?? NO_ANSWER,
    )
    .onRequest('elicitation/create', ({ params, signal }) => {
      const session = 'sessionId' in params ? sessions.get(String(params.sessionId)) : undefined;
      return session?.ask(params, signal) ?? DECLINED;
    })
    .connect(wire.stream);
  const rpc = new Rpc(connection.agent, wire);

  let hello: z.infer<typeof helloSchema>;
  try {
    hello = await rpc.request(
      'initialize',
      {
        protocolVersion: PROTOCOL_VERSION,
        clientCapabilities: {
          // An agent that may not send notices puts its warnings into the text of the reply.
          session: { notices: {} },
          ...(options.takesQuestions && { elicitation: { form: {} } }),
        },
      },
      helloSchema,
      options,
    );
    if (hello.protocolVersion !== PROTOCOL_VERSION) {
      throw new AcpError(
        'PROTOCOL',
        `The agent speaks version ${hello.protocolVersion} of the protocol, and this client version ${PROTOCOL_VERSION}`,
      );
    }
  } catch (error) {
    await wire.close();
    throw error;
  }
  rpc.authMethods = hello.authMethods ?? [];
  const { loadSession, promptCapabilities, mcpCapabilities, sessionCapabilities } =
    hello.agentCapabilities ?? {};

  function place({ cwd = options.cwd, mcpServers = [] }: SessionOptions): object {
    for (const server of mcpServers) {
      if ('type' in server && !mcpCapabilities?.[server.type])
        throw new AcpError(
          'UNSUPPORTED',
          `The agent cannot reach ${server.name}, an MCP server over ${server.type}`,
        );
    }
    return { cwd: resolve(cwd), mcpServers, ...askForSignals(hello.agentInfo?.name) };
  }

  function track(id: string, wanted: SessionOptions): Session {
    const session = new Session(id, rpc, wanted);
    sessions.set(id, session);
    return session;
  }

  async function reopen(id: string, resume: boolean, wanted: SessionOptions = {}): Promise<Session> {
    if (!resume && !loadSession)
      throw new AcpError('UNSUPPORTED', 'The agent cannot open an earlier session', { cannotResume: true });
    // Before the request, since the history comes before the answer.
    const session = track(id, wanted);
    const answer = await rpc
      .request(
        resume ? 'session/resume' : 'session/load',
        { sessionId: id, ...place(wanted) },
        z.looseObject({}),
        wanted,
      )
      .catch(async (error: unknown) => {
        const cwd = resolve(wanted.cwd ?? options.cwd);
        throw await markIfMissing(error, rpc, { id, cwd, canList: Boolean(sessionCapabilities?.list) });
      });
    return session.begin(answer, resume ? 'resumed' : 'loaded');
  }

  return {
    pid: wire.pid,
    info: hello.agentInfo ?? undefined,
    authMethods: rpc.authMethods,
    abilities: {
      images: promptCapabilities?.image === true,
      steering: hello._meta?.steering.supported === true,
    },
    ended: wire.broken,
    async newSession(wanted = {}) {
      const answer = await rpc.request(
        'session/new',
        place(wanted),
        z.looseObject({ sessionId: z.string().check(z.minLength(1)) }),
        wanted,
      );
      return track(answer.sessionId, wanted).begin(answer, 'new');
    },
    loadSession: (id, wanted) => reopen(id, false, wanted),
    resumeSession: (id, wanted) => reopen(id, Boolean(sessionCapabilities?.resume), wanted),
    async deleteSession(sessionId, wait) {
      if (sessionCapabilities?.delete) await rpc.request('session/delete', { sessionId }, z.unknown(), wait);
    },
    async close() {
      await wire.close();
      connection.close();
    },
  };
}
