import { adviceOf, toHint, makeClonable } from '@slipway/errors';
import { nameEntry } from '@slipway/managed-worktrees';
import { schedulerOf, type Context, type Damage } from '@slipway/session-core';
import {
  findRecord,
  isDamage,
  listNames,
  queueFileOf,
  readQueue,
  recordFileOf,
  setQueueAside,
} from '@slipway/session-store';
import { restoreWorktree } from '@slipway/workspace';
import { findMissingFolder } from '../status/describe.js';
import { listRunning } from '../status/unrecorded.js';
import { remove } from './remove.js';
import { gitAccess } from './worktree.js';

/** Every record, queue, worktree and shared file that cannot be used. It changes nothing by itself. */
export async function findDamage(context: Context): Promise<Damage[]> {
  const found: Damage[] = [];
  for (const name of await listNames(context))
    found.push(...(await checkRecord(context, name)), ...(await checkQueue(context, name)));
  for (const { file, message, setAside } of await schedulerOf(context).findDamage())
    found.push({ file, message, repair: { description: `Set ${file} aside`, run: setAside } });
  for (const transport of Object.values(context.transports))
    found.push(...((await transport.findDamage?.()) ?? []));
  return found.map((damage) => ({ ...damage, repair: damage.repair && makeClonable(damage.repair) }));
}

async function checkRecord(context: Context, name: string): Promise<Damage[]> {
  const record = await findRecord(context, name).catch((error: unknown) =>
    isDamage(error) ? error : undefined,
  );
  if (isDamage(record)) {
    const repair = {
      description: `Set the files of ${name} aside`,
      run: () => remove(context, name, { force: true }),
    };
    // That would end an agent in the middle of its work.
    const isRunning = (await listRunning(context)).has(name);
    return [
      {
        file: recordFileOf(context, name),
        message: record.message,
        ...toHint(adviceOf(record)),
        repair: isRunning ? undefined : repair,
      },
    ];
  }

  const { worktree } = record ?? {};
  const missing = record && findMissingFolder(record);
  if (!worktree || !missing) return [];
  const run = async (): Promise<void> =>
    restoreWorktree(
      { ...worktree, setAside: { folder: nameEntry(context.home, name).folder } },
      await gitAccess(context, worktree.repository),
    );
  const repair = { description: `Check ${worktree.branch} out in ${worktree.path} again`, run };
  return [
    {
      file: worktree.path,
      message: `The worktree of ${name}, ${worktree.path}, has been deleted`,
      ...toHint(adviceOf(missing)),
      repair,
    },
  ];
}

async function checkQueue(context: Context, name: string): Promise<Damage[]> {
  const error: unknown = await readQueue(context, name).catch((failure: unknown) => failure);
  const repair = {
    description: `Set the queue of ${name} aside, and begin an empty one`,
    run: () => setQueueAside(context, name),
  };
  return isDamage(error) ? [{ file: queueFileOf(context, name), message: error.message, repair }] : [];
}
