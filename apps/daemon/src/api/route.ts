import type { DaemonInfo } from '@slipway/launch';
import type * as z from 'zod/mini';

export interface Call<Input> {
  /** The body, or for GET and DELETE the query. */
  readonly input: Input;
  /** Aborts when the client has gone. */
  readonly signal: AbortSignal;
  readonly info: DaemonInfo;
  param(name: string): string;
}

/** One entry gives the route, its validation and its OpenAPI description. */
export type Route<Input = unknown, Reply = unknown> = {
  /** Such as `GET /sessions/:name`. */
  readonly id: `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
  readonly summary: string;
  readonly input?: z.ZodMiniType<Input>;
  /** Of the answer, or of each event in a stream. */
  readonly reply: z.ZodMiniType<Reply>;
  /** Its body may hold a prompt or rows. */
  readonly large?: boolean;
} & (
  | { handle(call: Call<Input>): Promise<NoInfer<Reply>> }
  | {
      readonly format: 'text/event-stream' | 'application/x-ndjson';
      stream(call: Call<Input>, emit: (event: NoInfer<Reply>) => void): Promise<void>;
    }
);

export function route<Input, Reply>(entry: Route<Input, Reply>): Route {
  return entry as Route;
}

export function splitId({ id }: Route): { method: string; path: string; hasBody: boolean } {
  const [method = '', path = ''] = id.split(' ');
  return { method, path, hasBody: method === 'POST' || method === 'PUT' };
}
