import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { makeClonable } from '@slipway/errors';
import { readRecord, setAsideDamaged, StoreError } from '@slipway/store';
import { FORMAT } from './channel/record.js';

const DAY_MS = 86_400_000;
const ATTACHMENTS_KEPT_MS = 30 * DAY_MS;
// Only files in a channel's folder.
const ATTACHMENT = /^[A-Z][A-Z\d]+\/[^/]+$/;

/** The ids of the channels that have a record. */
export async function listRecords(stateFolder: string): Promise<string[]> {
  return (await readdir(stateFolder).catch(() => [])).flatMap(
    (name) => /^(\w+)\.json$/.exec(name)?.[1] ?? [],
  );
}

/** The records that cannot be read. `setAside` renames one, as the bridge itself does when it meets it. */
export async function findDamagedRecords(
  stateFolder: string,
): Promise<{ file: string; message: string; setAside(): Promise<string | undefined> }[]> {
  const found = [];
  for (const file of (await listRecords(stateFolder)).map((id) => join(stateFolder, `${id}.json`))) {
    const error: unknown = await readRecord(file, FORMAT).catch((failure: unknown) => failure);
    if (error instanceof StoreError && error.code === 'CORRUPT')
      found.push(
        makeClonable({ file, message: error.message, setAside: () => setAsideDamaged(file, FORMAT) }),
      );
  }
  return found;
}

/** Removes old attachments now, and then once a day until the signal aborts. */
export async function keepPruningAttachments(folder: string, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const paths = await readdir(folder, { recursive: true }).catch(() => []);
    for (const file of paths.filter((path) => ATTACHMENT.test(path)).map((path) => join(folder, path)))
      await removeIfOld(file).catch(() => {});
    await delay(DAY_MS, undefined, { signal }).catch(() => {});
  }
}

async function removeIfOld(file: string): Promise<void> {
  if ((await stat(file)).mtimeMs < Date.now() - ATTACHMENTS_KEPT_MS) await rm(file);
}
