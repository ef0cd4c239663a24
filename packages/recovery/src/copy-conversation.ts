import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';

/** Copies a conversation to the same place in another account's config folder, and gives its new file. The first keeps its own. */
export async function copyConversation(
  { id, file }: { readonly id: string; readonly file: string },
  from: string,
  to: string,
): Promise<string> {
  const placeOf = (path: string): string => join(to, relative(from, path));
  if (relative(from, file).startsWith('..')) throw new RangeError(`${file} is not in ${from}`);
  // An agent keeps a conversation in a folder of its own, or its subagents and long results in one beside it.
  const parts = basename(dirname(file)) === id ? [dirname(file)] : [file, join(dirname(file), id)];
  for (const part of parts.filter((path) => existsSync(path) && path !== placeOf(path)))
    await cp(part, placeOf(part), { recursive: true });
  return placeOf(file);
}
