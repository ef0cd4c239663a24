import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { advise } from '@slipway/errors';
import { advance, EMPTY_QUEUE, type Prompt, type QueueState } from '@slipway/prompt-queue';
import { readRecord, setAsideDamaged, updateRecord } from '@slipway/store';
import * as z from 'zod/mini';
import { withRepairHint } from '../damage.js';
import { checkName } from '../record/file.js';
import type { Store } from '../store.js';
import { ACTIVE_QUEUE_FORMAT, QUEUE_FORMAT as FORMAT } from './format.js';
import { filesOf, readText, removeTexts, storeLongTexts, sweepTexts } from './texts.js';

export const queueFileOf = ({ home }: Store, name: string): string =>
  `${home.state}/queues/${checkName(name)}.json`;
const textFolderOf = ({ home }: Store, name: string): string => `${home.state}/queues/${checkName(name)}.d`;
const explainDamage = withRepairHint(
  advise`${{ action: 'repair-sessions' }} sets it aside and begins an empty queue.`,
);

/** What has expired reads as failed, whether or not anyone has written that down yet. */
export async function readQueue(store: Store, name: string): Promise<QueueState> {
  const stored = (await readRecord(queueFileOf(store, name), FORMAT).catch(explainDamage)) ?? EMPTY_QUEUE;
  return advance(stored, { type: 'time-passed' }, store.now()).state;
}

/** As it is stored, without the prompts that are done and without texts. That is small enough to be kept for every session. */
export async function readActiveQueue(store: Store, name: string): Promise<QueueState> {
  const file = queueFileOf(store, name);
  const active = await store.files.read(file, async () => {
    const stored = await readRecord(file, ACTIVE_QUEUE_FORMAT).catch(explainDamage);
    return (
      stored && {
        ...stored,
        prompts: stored.prompts.map((prompt) => ({ ...prompt, text: prompt.text && '' })),
      }
    );
  });
  return active ?? EMPTY_QUEUE;
}

/** Under the queue's lock. `null` removes the queue, and `undefined` leaves it as it is. */
export async function changeQueue(
  store: Store,
  name: string,
  change: (state: QueueState) => QueueState | null | undefined | Promise<QueueState | null | undefined>,
): Promise<void> {
  const folder = textFolderOf(store, name);
  let [before, after]: [string[], string[]] = [[], []];
  try {
    await updateRecord(queueFileOf(store, name), FORMAT, async (stored = EMPTY_QUEUE) => {
      after = before = filesOf(stored);
      const changed = await change(stored);
      const next = changed && (await storeLongTexts(folder, changed));
      if (next !== undefined) after = filesOf(next ?? EMPTY_QUEUE);
      if (next === null) await sweepTexts(folder, EMPTY_QUEUE);
      return next;
    }).catch(explainDamage);
  } catch (error) {
    await removeTexts(folder, without(after, before));
    throw error;
  }
  await removeTexts(folder, without(before, after));
}

const without = (files: string[], others: string[]): string[] =>
  files.filter((file) => !others.includes(file));

/** Nothing, if it is no longer kept or has been lost. */
export function loadText(store: Store, name: string, prompt: Prompt): Promise<string | undefined> {
  return readText(textFolderOf(store, name), prompt);
}

/** Removes the texts that a killed process wrote and never queued. */
export async function sweepQueue(store: Store, name: string): Promise<void> {
  const folder = textFolderOf(store, name);
  if (existsSync(folder))
    await changeQueue(store, name, (state) => sweepTexts(folder, state).then(() => undefined));
}

/** Renames a damaged queue, or with `evenIfSound` any, together with its texts. It gives the new path. */
export async function setQueueAside(
  store: Store,
  name: string,
  { evenIfSound }: { evenIfSound?: boolean } = {},
): Promise<string | undefined> {
  const refusing = { ...FORMAT, schema: z.never() };
  const aside = await setAsideDamaged(queueFileOf(store, name), evenIfSound ? refusing : FORMAT);
  if (aside) await rename(textFolderOf(store, name), `${aside}.d`).catch(() => {});
  return aside;
}
