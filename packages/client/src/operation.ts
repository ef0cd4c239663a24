import type * as z from 'zod/mini';
import type { Frozen } from './frozen.js';

export const API_BASE = '/api/v1';

export interface Operation {
  /** Such as `GET /sessions/:name`, below `/api/v1`. */
  readonly route: `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
  readonly summary: string;
  /** The body, or for GET and DELETE the query. */
  readonly input?: z.ZodMiniType;
  /** Of the answer, or of each event in a stream. */
  readonly output: z.ZodMiniType;
  readonly stream?: 'text/event-stream' | 'application/x-ndjson';
  /** Its body may hold a prompt or rows, and so has a higher limit. */
  readonly large?: boolean;
}

export type OperationGroup = Readonly<Record<string, Operation>>;

/** The names in a route's path, in their order. */
export type ParamsOf<Route extends string> = Route extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? [Name, ...ParamsOf<Tail>]
    : [Rest]
  : [];

export type InputOf<Op extends Operation> = Frozen<z.input<Op['input']>>;
export type OutputOf<Op extends Operation> = Frozen<z.output<Op['output']>>;

export function splitRoute({ route }: Operation): {
  method: string;
  path: string;
  params: string[];
  hasBody: boolean;
} {
  const [method = '', path = ''] = route.split(' ');
  const params = path.split('/').flatMap((part) => (part.startsWith(':') ? [part.slice(1)] : []));
  return { method, path, params, hasBody: method === 'POST' || method === 'PUT' };
}
