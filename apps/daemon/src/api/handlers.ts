import type { DaemonStatus, Operation, Operations, OutputOf, ParamsOf } from '@slipway/client';
import type * as z from 'zod/mini';

export type DaemonAddress = Omit<DaemonStatus, 'running' | 'problems'>;

export interface Call<Input = unknown, Param extends string = never> {
  /** The body, or for GET and DELETE the query. */
  readonly input: Input;
  /** The values in the path. */
  readonly params: Readonly<Record<Param, string>>;
  /** Aborts when the client has gone. */
  readonly signal: AbortSignal;
  readonly info: DaemonAddress;
  /** Who has called, as the history names the sender of a prompt. */
  readonly source: 'api' | 'page';
}

type CallOf<Op extends Operation> = Call<z.output<Op['input']>, ParamsOf<Op['route']>[number]>;

type Handler<Op> = Op extends Operation
  ? Op extends { stream: string }
    ? (call: CallOf<Op>, emit: (event: OutputOf<Op>) => void) => Promise<void>
    : (call: CallOf<Op>) => Promise<OutputOf<Op>>
  : never;

/** One function for each entry in the table of operations. */
export type Handlers = {
  readonly [Group in keyof Operations]: {
    readonly [Name in keyof Operations[Group]]: Handler<Operations[Group][Name]>;
  };
};
