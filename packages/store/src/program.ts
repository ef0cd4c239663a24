import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { readdir, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { updateFile } from './file.js';

// Two apps of different versions may share a home.
const UNUSED_MS = 86_400_000;

/** An ES module that Node can run: a file that exists, or its whole text. */
export type NodeProgram = { readonly file: string } | { readonly text: string };

/** Gives the path of a program. A text is written to a private file first, whose name differs for each version. Other versions that have not been used for a day are removed. */
export async function storeProgram(program: NodeProgram, folder: string, name: string): Promise<string> {
  if ('file' in program) return program.file;
  const version = createHash('sha256').update(program.text).digest('hex').slice(0, 12);
  const file = join(folder, `${name}-${version}.mjs`);
  await updateFile(file, (current) => (current?.toString() === program.text ? undefined : program.text));
  // Node has read a program whole when it starts, so one that still runs does not need its file.
  await utimes(file, new Date(), new Date()).catch(() => {});
  for (const other of await readdir(folder)) {
    const path = join(folder, other);
    const isOld =
      new RegExp(`^${name}-[0-9a-f]{12}\\.mjs$`).test(other) &&
      (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < Date.now() - UNUSED_MS;
    if (isOld) await rm(path, { force: true });
  }
  return file;
}
