import type { Context, RestartOptions, SessionStatus, Started } from '@slipway/session-core';
import { loadRecord, SessionError, type SessionRecord } from '@slipway/session-store';
import type { Observation } from '@slipway/transports';
import { listSessions } from '../status/list.js';
import { findStaleness } from '../status/staleness.js';
import { findDrift, type Drift } from './drift.js';
import { relaunch } from './restore.js';

export type Refreshed = { readonly name: string } & (
  | { readonly started: Started }
  | { readonly error: Error }
);

const isUp = ({ state }: SessionStatus): boolean => state === 'running' || state === 'starting';

/** No turn, dialog or half-typed draft would be lost. A program that shows no turns counts as idle. */
export const isBetweenTurns = ({ state, turn, draft }: Observation): boolean =>
  !draft && state !== 'starting' && turn !== 'working' && turn !== 'waiting';

export async function restart(
  context: Context,
  name: string,
  options: RestartOptions = {},
): Promise<Started> {
  return restartFrom(context, await loadRecord(context, name), options);
}

/** A stop since `record` was read ends the wait. */
async function restartFrom(
  context: Context,
  record: SessionRecord,
  { fresh, whenIdle, timeoutMs = Infinity }: RestartOptions,
): Promise<Started> {
  const { name } = record;
  for (const deadline = performance.now() + timeoutMs; ; await context.pause(200)) {
    const started = await relaunch(
      context,
      record,
      whenIdle ? isBetweenTurns : () => true,
      fresh ? { conversation: undefined } : {},
    );
    if (started.launched) return started;
    if (performance.now() > deadline)
      throw new SessionError(
        'TIMEOUT',
        `${name} ${started.session.turn === 'idle' ? 'still had a half-typed draft' : `was still ${started.session.turn}`} after ${timeoutMs / 1000} s`,
        'It was not restarted.',
      );
  }
}

/** Of one session, or of every running one. One that is not running would start with today's environment anyway. */
export async function readDrift(context: Context, only?: string): Promise<Drift[]> {
  if (only !== undefined) await loadRecord(context, only);
  const names = (await listSessions(context, { useCache: true, stateOnly: true })).flatMap((status) =>
    isUp(status) && (only ?? status.name) === status.name ? [status.name] : [],
  );
  return only !== undefined && names.length === 0 ? [{ name: only, changes: [] }] : findDrift(context, names);
}

/** The running sessions whose rows have changed, each with those names. It runs nothing. */
export async function listStaleRows(context: Context): Promise<{ name: string; rows: string[] }[]> {
  const found = [];
  for (const { name } of (await listSessions(context, { useCache: true, stateOnly: true })).filter(isUp)) {
    const { rows = [] } = (await findStaleness(context, await loadRecord(context, name))) ?? {};
    if (rows.length > 0) found.push({ name, rows });
  }
  return found;
}

/** All at once, so that one session's long turn holds up no other. */
export async function restartStale(
  context: Context,
  options: Omit<RestartOptions, 'fresh'> & {
    readonly only?: string;
    readonly onResult?: (result: Refreshed) => void;
  } = {},
): Promise<Refreshed[]> {
  const withNewRows = (await listStaleRows(context)).map(({ name }) => name);
  const due = (await readDrift(context, options.only)).filter(
    ({ name, changes, program, settings, problem }) =>
      changes.length > 0 ||
      settings ||
      program ||
      withNewRows.includes(name) ||
      (problem && problem.code !== 'NOT_RECORDED'),
  );
  return Promise.all(
    due.map(async ({ name, problem }) => {
      const attempt =
        problem && problem.code !== 'NOT_RECORDED'
          ? Promise.reject(Object.assign(new Error(problem.message), problem))
          : // It was running when its drift was read.
            loadRecord(context, name).then((record) =>
              restartFrom(context, { ...record, desired: 'running' }, options),
            );
      const result = await attempt.then(
        (started): Refreshed => ({ name, started }),
        (error: Error) => ({ name, error }),
      );
      options.onResult?.(result);
      return result;
    }),
  );
}
