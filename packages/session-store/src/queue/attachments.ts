// A prompt's files are copied when it is sent, so that the agent gets them as they were then, however long it waits.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { updateFile } from '@slipway/store';
import { imageDimensionsFromData } from 'image-dimensions';
import { SessionError } from '../error.js';
import type { Store } from '../store.js';

/** A file on this machine, or its name with its bytes, which as a string are base64. */
export type Attachment = string | { readonly name: string; readonly data: Uint8Array | string };

const [MOST_FILES, MOST_BYTES] = [20, 50 * 1024 * 1024];
const KEPT_MS = 30 * 86_400_000;
const IMAGE_ENDING = /\.(png|jpe?g|gif|webp)$/i;

const folderOf = ({ home }: Store): string => join(home.state, '..', 'attachments', 'sent');

function refuse(why: string): never {
  throw new SessionError('INVALID_INPUT', why, 'Nothing was sent.');
}

/** Reads each, or refuses all of them. */
export async function loadAttachments(
  attachments: readonly Attachment[],
): Promise<{ name: string; data: Buffer }[]> {
  if (attachments.length > MOST_FILES)
    refuse(`A prompt can have ${MOST_FILES} attachments, and not ${attachments.length}`);
  let room = MOST_BYTES;
  const take = (bytes: number): unknown =>
    (room -= bytes) < 0 && refuse('The attachments are over the limit of 50 MB');
  const loaded = [];
  for (const attachment of attachments) {
    if (typeof attachment === 'string') {
      const cannotRead = ({ code }: NodeJS.ErrnoException): never =>
        refuse(`The attachment ${attachment} cannot be read (${code})`);
      const stats = await stat(attachment).catch(cannotRead);
      if (!stats.isFile()) refuse(`The attachment ${attachment} is no file`);
      take(stats.size);
      loaded.push({ name: basename(attachment), data: await readFile(attachment).catch(cannotRead) });
    } else {
      const { name, data } = attachment;
      loaded.push({ name, data: typeof data === 'string' ? Buffer.from(data, 'base64') : Buffer.from(data) });
      take(loaded.at(-1)?.data.length ?? 0);
    }
  }
  return loaded;
}

/** Gives the paths of the copies. Only an image has an image's ending, since agents go by that and a model refuses a wrong one. */
export async function storeAttachments(store: Store, attachments: readonly Attachment[]): Promise<string[]> {
  const paths = [];
  for (const { name, data } of await loadAttachments(attachments)) {
    const plain = basename(name)
      .replace(/[^\w.-]+/g, '_')
      .replace(/^\.*$/, 'file')
      .slice(-100);
    const ending = `.${imageDimensionsFromData(data)?.type}`;
    const fitting = IMAGE_ENDING.test(ending)
      ? basename(plain, extname(plain)) + ending
      : IMAGE_ENDING.test(plain)
        ? `${plain}.bin`
        : plain;
    const folder = join(folderOf(store), createHash('sha256').update(data).digest('hex').slice(0, 12));
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await updateFile(join(folder, fitting), () => data);
    await utimes(folder, new Date(), new Date());
    paths.push(join(folder, fitting));
  }
  return paths;
}

export async function pruneAttachments(store: Store): Promise<void> {
  for (const name of await readdir(folderOf(store)).catch(() => [])) {
    const folder = join(folderOf(store), name);
    if ((await stat(folder)).mtimeMs < Date.now() - KEPT_MS)
      await rm(folder, { recursive: true, force: true });
  }
}
