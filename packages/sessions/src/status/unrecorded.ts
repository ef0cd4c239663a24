import { advise, toHint, type Hint, type Problem } from '@slipway/errors';
import type { Context } from '@slipway/session-core';
import { listNames } from '@slipway/session-store';
import { listSiblings } from '@slipway/subprocess';
import { Survey } from '@slipway/transports';

/** The process id of each running agent, by its session's name. */
export async function listRunning(
  context: Context,
  survey: Survey = new Survey({ useCache: true, stateOnly: true, isOfAll: true }),
): Promise<Map<string, number>> {
  const lists = await Promise.all(
    Object.values(context.transports).map(async (transport) => transport.listRunning?.(survey)),
  );
  return new Map(lists.flatMap((running) => [...(running ?? [])]));
}

/** Whether tmux is known to run these programs and no other, which spares a list of ACP sessions its one call. */
export function areAllPanes(pids: readonly number[]): boolean {
  const known = new Set(pids);
  return pids[0] !== undefined && listSiblings(pids[0])?.every((pid) => known.has(pid)) === true;
}

/** The running agents that no record names. */
export async function findUnrecorded(
  context: Context,
  survey: Survey,
  recorded: readonly string[],
): Promise<Map<string, number>> {
  const known = new Set(recorded);
  const suspects = [...(await listRunning(context, survey))].filter(([name]) => !known.has(name));
  if (suspects.length === 0) return new Map();

  // A record is there before its agent starts and until it has ended. So one that runs before and after this look has none.
  const names = await listNames(context);
  const stillRunning = await listRunning(context);
  return new Map(suspects.filter(([name, pid]) => !names.includes(name) && stillRunning.get(name) === pid));
}

export function describeUnrecorded(name: string, pid: number): Problem & Hint {
  return {
    code: 'NO_RECORD',
    message: `Process ${pid} runs in a pane called ${name}, which no session's record names`,
    ...toHint(advise`${{ action: 'remove-session', session: name }} ends it.`),
  };
}
