import { ClientError, noAnswer } from './error.js';
import { exchange, type CallOptions } from './exchange.js';
import type { InputOf, Operation, OutputOf, ParamsOf } from './operation.js';
import { listOperations, type Operations } from './operations/index.js';
import type { Reply } from './schemas/index.js';
import { overHttp } from './transports/http.js';
import { overSocket } from './transports/socket.js';
import type { Transport } from './transports/transport.js';
import { overWebSocket } from './transports/web-socket.js';

export type ClientOptions =
  | {
      /** Such as `http://127.0.0.1:7420`. */
      readonly url: string;
      /** The content of `run/token` in Slipway's home. A function is asked at each request. */
      readonly token: string | (() => string);
      /** Read streams over a WebSocket, since a browser's tabs share six HTTP connections. */
      readonly webSocket?: boolean;
    }
  | {
      /** The path of `run/daemon.sock` in Slipway's home. Only under Node. */
      readonly socket: string;
    };

type PathValues<Names extends string[]> = {
  [Index in keyof Names]: Names[Index] extends 'index' ? number : string;
};

type Rest<Op extends Operation> = Op extends { input: object }
  ? object extends InputOf<Op>
    ? [input?: InputOf<Op>, options?: CallOptions]
    : [input: InputOf<Op>, options?: CallOptions]
  : [options?: CallOptions];

type Call<Op> = Op extends Operation
  ? (
      ...args: [...PathValues<ParamsOf<Op['route']>>, ...Rest<Op>]
    ) => Op extends { stream: string } ? AsyncGenerator<OutputOf<Op>, void> : Promise<OutputOf<Op>>
  : never;

type Calls = {
  readonly [Group in keyof Operations]: {
    readonly [Name in keyof Operations[Group]]: Call<Operations[Group][Name]>;
  };
};

type Ask = (...args: Parameters<Calls['sessions']['streamReply']>) => Promise<Reply>;

export type Client = Calls & {
  readonly sessions: {
    /** Sends a prompt, and waits for the reply to that prompt. */
    readonly ask: Ask;
  };
};

/** It connects at each call, so it outlives a restart of the daemon. */
export function createClient(options: ClientOptions): Client {
  const transportOf = chooseTransports(options);
  const groups: Record<string, Record<string, unknown>> = {};
  for (const { group, name, operation } of listOperations()) {
    const open = (...args: unknown[]): AsyncGenerator => exchange(transportOf(operation), operation, args);
    (groups[group] ??= {})[name] = operation.stream
      ? open
      : async (...args: unknown[]) => {
          const answers = [];
          for await (const answer of open(...args)) answers.push(answer);
          return answers[0] ?? failUnanswered(args.at(-1) as CallOptions | undefined);
        };
  }
  const calls = groups as Calls;
  return { ...calls, sessions: { ...calls.sessions, ask: (...args) => ask(calls, ...args) } };
}

function chooseTransports(options: ClientOptions): (operation: Operation) => Transport {
  if ('socket' in options) return () => overSocket(options.socket);
  const { url, token, webSocket } = options;
  const { origin } = new URL(url);
  const getToken = (): string => (typeof token === 'string' ? token : token()).trim();
  // A WebSocket's first message is too small for a long prompt.
  return ({ stream, large }) => (webSocket && stream && !large ? overWebSocket : overHttp)(origin, getToken);
}

async function ask({ sessions }: Calls, ...[name, input, options]: Parameters<Ask>): Promise<Reply> {
  const { id = crypto.randomUUID() } = input;
  try {
    for await (const event of sessions.streamReply(name, { ...input, id }, options))
      if (event.type === 'reply') return event.reply;
    return failUnanswered(options);
  } catch (error) {
    if (error instanceof ClientError) error.promptId = id;
    throw error;
  }
}

function failUnanswered(options?: CallOptions): never {
  options?.signal?.throwIfAborted();
  throw noAnswer();
}
