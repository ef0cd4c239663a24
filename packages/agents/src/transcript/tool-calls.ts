// What became of each tool call. Agents write that in a later record, under the call's id.
import type * as z from 'zod/mini';

export interface CallResult {
  readonly callId: string;
  /** `failed`: it reported an error, or was cut short. */
  readonly status: 'ran' | 'failed' | 'denied';
}

export interface Calls {
  /** Of the record's `tool` events, in their order. */
  readonly ids?: readonly (string | undefined)[];
  readonly results?: readonly CallResult[];
}

export const DENIED: RegExp =
  /doesn't want to proceed|rejected by (the )?user|user (has )?(rejected|denied|did not allow)|permission (to use|for this).{0,200}denied|denied by|aborted by user|cancell?ed by (the )?user|operation cancell?ed/i;

export function resultOf(
  callId: string | undefined,
  isError: boolean | undefined,
  said: unknown,
): CallResult[] {
  const isDenied = isError && DENIED.test(JSON.stringify(said ?? '').slice(0, 400));
  return callId === undefined ? [] : [{ callId, status: isDenied ? 'denied' : isError ? 'failed' : 'ran' }];
}

/** Reads the calls from the records that match `schema`. */
export function callsFrom<T>(schema: z.ZodMiniType<T>, read: (record: T) => Calls): (json: unknown) => Calls {
  return (json) => {
    const { data } = schema.safeParse(json);
    return data === undefined ? {} : read(data);
  };
}
