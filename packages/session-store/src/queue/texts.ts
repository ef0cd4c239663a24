// Long prompts wait in files of their own beside the queue, so that a change of the queue costs the same however much it holds.
import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, rmdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Prompt, QueueState } from '@slipway/prompt-queue';
import { StoreError } from '@slipway/store';

const MOST_INLINE_CHARS = 1024;

export const filesOf = ({ prompts }: QueueState): string[] =>
  prompts.flatMap(({ text }) => (typeof text === 'object' ? [text.file] : []));

/** The queue, with each long text moved to a file. That is on disk before the queue names it. */
export async function storeLongTexts(folder: string, state: QueueState): Promise<QueueState> {
  const prompts = [];
  for (const prompt of state.prompts) {
    const { text } = prompt;
    const isLong = typeof text === 'string' && text.length > MOST_INLINE_CHARS;
    prompts.push(isLong ? { ...prompt, text: await storeText(folder, text) } : prompt);
  }
  return { ...state, prompts };
}

async function storeText(folder: string, text: string): Promise<Prompt['text']> {
  const file = `${randomBytes(8).toString('hex')}.txt`;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, file), text, { mode: 0o600, flush: true });
  } catch (cause) {
    await rm(join(folder, file), { force: true }).catch(() => {});
    const message = `Cannot write ${join(folder, file)}: ${(cause as Error).message}`;
    throw new StoreError(
      'WRITE_FAILED',
      message,
      "Check the folder's permissions and free space. The queue is unchanged.",
      { cause },
    );
  }
  return { file, chars: text.length };
}

/** Nothing, if its file is gone or is no longer whole. */
export async function readText(folder: string, { text }: Prompt): Promise<string | undefined> {
  if (typeof text !== 'object') return text;
  const content = await readFile(join(folder, text.file), 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (!['ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES'].includes(error.code ?? '')) throw error;
  });
  return content?.length === text.chars ? content : undefined;
}

export async function removeTexts(folder: string, files: readonly string[]): Promise<void> {
  // What stays is swept later.
  await Promise.allSettled(files.map((file) => rm(join(folder, file), { force: true })));
}

/** Removes all but the texts of this queue, and an empty folder. Under the queue's lock. */
export async function sweepTexts(folder: string, state: QueueState): Promise<void> {
  const wanted = new Set(filesOf(state));
  const files = await readdir(folder).catch(() => []);
  await removeTexts(
    folder,
    files.filter((file) => !wanted.has(file)),
  );
  await rmdir(folder).catch(() => {});
}
