import type { VariableChange } from '@slipway/env-drift';
import { toProblem } from '@slipway/errors';
import type { Warning } from '@slipway/launch';
import { driftOf, type Context } from '@slipway/session-core';
import { findPendingChoices, loadRecord } from '@slipway/session-store';
import pLimit from 'p-limit';
import { prepareLaunch } from './launch.js';

/** What a restart would change for a session. */
export interface Drift {
  readonly name: string;
  readonly changes: readonly VariableChange[];
  /** The agent's program has been replaced, as by an upgrade. */
  readonly program?: boolean;
  /** What a later start has changed: `args`, `env`, `model`, `mode`, `effort`, `approve`, `allow` or `deny`. */
  readonly settings?: readonly string[];
  /** Why that is not known. */
  readonly problem?: Warning;
}

const NOT_RECORDED = {
  code: 'NOT_RECORDED',
  message: 'It was started by an earlier release, which kept no record of its environment',
  hint: 'Restart it once.',
};

/** It probes the shell and runs the value commands, once for each folder. */
export function findDrift(context: Context, names: readonly string[]): Promise<Drift[]> {
  const compare = driftOf(context).createComparer();

  async function findOne(name: string): Promise<Drift> {
    const record = await loadRecord(context, name);
    const pending = findPendingChoices(record);
    const settings = pending.length > 0 ? pending : undefined;
    const found = await compare(
      record,
      async (resolver) => (await prepareLaunch(context, record, resolver)).plan,
    );
    return found
      ? { name, changes: found.changes, settings, program: found.hasNewProgram || undefined }
      : { name, changes: [], settings, problem: NOT_RECORDED };
  }

  return pLimit(4).map(names, (name) =>
    findOne(name).catch((error: unknown) => {
      context.options.signal?.throwIfAborted();
      return { name, changes: [], problem: toProblem(error, 'FAILED') };
    }),
  );
}
