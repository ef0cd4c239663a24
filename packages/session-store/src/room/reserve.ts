// A removal has to write a few small files before it can free anything, so some room is held back for it.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { measureDisk } from '@slipway/store';
import type { Store } from '../store.js';

// Many files, since a disk can run out of those before it runs out of bytes.
const [FILES, BYTES_EACH] = [48, 24 * 1024];

const folderOf = ({ home }: Store): string => join(home.run, 'reserve');

export async function ensureReserve(store: Store): Promise<void> {
  const folder = folderOf(store);
  if (!existsSync(store.home.run) || existsSync(join(folder, String(FILES)))) return;
  const { freeBytes, freeFiles = Infinity } = measureDisk(folder);
  // Not from the room that its release has just made.
  if (freeBytes < 3 * FILES * BYTES_EACH || freeFiles < 3 * FILES) return;

  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A file system that compresses would store zeros in no room at all. None of it reads as text.
  const filler = randomBytes(BYTES_EACH).map((byte) => byte | 0x80);
  for (let file = 1; file <= FILES; file++)
    await writeFile(join(folder, String(file)), filler, { mode: 0o600 });
}

/** Only once the agent that may be filling the disk has been ended. */
export async function releaseReserve(store: Store): Promise<void> {
  await rm(folderOf(store), { recursive: true, force: true }).catch(() => {});
}
