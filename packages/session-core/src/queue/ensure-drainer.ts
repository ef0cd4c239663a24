import { join } from 'node:path';
import {
  inPhase,
  listWaiting,
  mayNeedRemedy,
  mayRequeue,
  needsWatching,
  waitLeft,
  type QueueState,
  type Run,
} from '@slipway/prompt-queue';
import { checkName, findRecord, readActiveQueue } from '@slipway/session-store';
import { startingEnv } from '@slipway/shell-env';
import { StoreError, storeProgram, withLock } from '@slipway/store';
import { lastingNodePath, startDetached } from '@slipway/subprocess';
import type { Context } from '../context.js';
import { describeRun } from './facts.js';

/** It has a limit, a check or a remedy to carry out, now or later. */
export const needsDrainer = (state: QueueState, run: Run): boolean =>
  needsWatching(state, run) || mayNeedRemedy(state, run);

/** Starts a detached drainer, unless one is at work. */
export async function ensureDrainer(context: Context, name: string): Promise<void> {
  if (!(await hasWork(context, name))) return;
  if (context.drainHere) return context.drainHere(name);
  // On a full disk the lock cannot be tried, and one drainer too many does no harm.
  if (!(await asDrainer(context, name, async () => true, 0).catch(() => true))) return;
  // If it cannot start, the queue keeps until the next command or the daemon.
  await startDrainer(context, name).catch(() => {});
}

async function startDrainer(
  { options, env: callerEnv, home, drainer }: Context,
  name: string,
): Promise<void> {
  const { drainCommand, node = lastingNodePath() } = options;
  const words = [...(drainCommand ?? [node, await storeProgram(drainer, home.run, 'drainer')]), name];
  const env = {
    // The caller may be an agent, whose keys should not live on in this process.
    ...startingEnv({ env: callerEnv }),
    SLIPWAY_HOME: home.root,
    // Without this, Electron would open the app again.
    ...(!drainCommand && { ELECTRON_RUN_AS_NODE: '1' }),
    // Not as arguments, so that whoever kills drainers by their command line spares the shell.
    ...Object.fromEntries(words.map((word, index) => [`SLIPWAY_WORD_${index}`, word])),
  };
  // With no daemon, nothing else would start one again that was killed, as for want of memory.
  const command = words.map((_, index) => `"$SLIPWAY_WORD_${index}"`).join(' ');
  const script = `while ${command}; [ $? -gt 128 ]; do /bin/sleep 1; done`;
  await startDetached(['/bin/sh', '-c', script], { env, cwd: home.root });
}

/** There is a prompt to deliver, or a turn whose end may bring one: a retry or a compaction. Or it needs watching. */
export async function hasWork(context: Context, name: string): Promise<boolean> {
  const state = await readActiveQueue(context, name);
  const record = await findRecord(context, name);
  if (!record) return false;
  if (record.desired === 'running' && needsDrainer(state, describeRun(context, record))) return true;
  // Only a restart or a resume ends such a hold, and either starts a drainer.
  if (waitLeft(state.hold, context.now()) === Infinity && state.hold?.run === record.startedAt) return false;
  const mayCompact = record.compactAt !== undefined && inPhase(state, 'delivered', 'running').length > 0;
  return listWaiting(state).length > 0 || mayRequeue(state) || mayCompact;
}

/** `undefined` if another process is the drainer. */
export function asDrainer<T>(
  context: Context,
  name: string,
  work: () => Promise<T>,
  timeoutMs: number,
): Promise<T | undefined> {
  return withLock(join(context.home.run, `deliver-${checkName(name)}`), work, { timeoutMs }).catch(
    (error: unknown) => {
      if (error instanceof StoreError && error.code === 'LOCK_TIMEOUT') return undefined;
      throw error;
    },
  );
}
