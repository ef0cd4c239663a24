import { existsSync } from 'node:fs';
import { removeWorktree } from '@slipway/workspace';
import type { Context } from './context.js';
import { terminate } from './launch.js';
import { inspect, notRunning } from './observe.js';
import { changeQueue, dropQueued } from './queue.js';
import { loadRecord, patchRecord, saveRecord } from './record.js';
import { gitAccess, relaunch } from './start.js';
import { listSessions } from './status.js';
import type { QueuedPrompt, Started } from './types.js';

export async function stop(context: Context, name: string): Promise<void> {
  await loadRecord(context, name);
  const tmux = await context.tmux();
  await context.lock(name, async () => {
    const seen = await inspect(context, tmux, name);
    if (seen.state === 'unknown') throw notRunning(seen);
    // First, so that nothing takes the exit for a crash.
    await patchRecord(context, seen.record, { desired: 'stopped' });
    await terminate(tmux, seen);
    await patchRecord(context, seen.record, { pane: undefined });
  });
}

export async function remove(
  context: Context,
  name: string,
  { force = false }: { readonly force?: boolean } = {},
): Promise<{ dropped: QueuedPrompt[] }> {
  const { worktree } = await loadRecord(context, name);
  const access =
    worktree && existsSync(worktree.repository) ? await gitAccess(context, worktree.repository) : undefined;
  // Before the agent is stopped, so that a refusal changes nothing.
  if (worktree && access) await removeWorktree({ ...worktree, force, dryRun: true }, access);
  await stop(context, name);
  if (worktree && access) await removeWorktree({ ...worktree, force }, access);

  return context.lock(name, async () => {
    const dropped = await dropQueued(context, name, 'the session was removed');
    await changeQueue(context, name, () => null);
    await saveRecord(context, name, null);
    return { dropped };
  });
}

export async function restart(
  context: Context,
  name: string,
  { fresh = false }: { readonly fresh?: boolean } = {},
): Promise<Started> {
  return relaunch(
    context,
    await loadRecord(context, name),
    () => true,
    fresh ? { conversation: undefined } : {},
  );
}

export async function restore(context: Context, name: string): Promise<Started> {
  return relaunch(
    context,
    await loadRecord(context, name),
    ({ state }) => state === 'lost' || state === 'exited',
  );
}

/** One after another. A session whose state is unknown is an error, and is left alone. */
export async function* restoreAll(
  context: Context,
): AsyncGenerator<{ name: string } & ({ started: Started } | { error: Error })> {
  for (const { name, state } of await listSessions(context, 'bare')) {
    if (state !== 'lost' && state !== 'unknown') continue;
    context.options.signal?.throwIfAborted();
    const attempt = loadRecord(context, name).then((record) =>
      relaunch(context, record, (seen) => seen.state === 'lost'),
    );
    yield await attempt.then(
      (started) => ({ name, started }),
      (error: Error) => ({ name, error }),
    );
  }
}
