import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { purgeExpired } from '@slipway/managed-worktrees';
import type { Context } from '@slipway/session-core';
import { ensureReserve, listNames, pruneAttachments, sweepQueue } from '@slipway/session-store';
import { updateFile } from '@slipway/store';
import { worktreeHomeOf } from '../lifecycle/worktree.js';

/** Deletes what has been in the trash for long enough, and sets room aside for a full disk. Commands do it too, so it needs no daemon. */
export async function manageRoom(context: Context): Promise<void> {
  await purgeExpired(worktreeHomeOf(context)).catch(() => {});
  await pruneAttachments(context).catch(() => {});
  await ensureReserve(context).catch(() => {});
}

/** Clears what killed processes have left: locks, half-written files, the texts of prompts that were never queued, paste buffers and FIFOs. */
export async function tidy(context: Context): Promise<void> {
  const { run, state } = context.home;
  await manageRoom(context);
  for (const folder of [run, state].filter((path) => existsSync(path))) {
    for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.lock'),
    )) {
      // Taking a dead owner's lock clears up after it. A live owner's is left alone.
      await updateFile(join(folder, path.slice(0, -'.lock'.length)), () => undefined, { timeoutMs: 0 }).catch(
        () => {},
      );
    }
  }
  for (const name of await listNames(context)) await sweepQueue(context, name).catch(() => {});
  for (const transport of Object.values(context.transports)) await transport.tidy();
}
