import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { advance, EMPTY_QUEUE, type Prompt, type QueueState } from '@slipway/prompt-queue';
import { readRecord, setAsideDamaged, updateRecord } from '@slipway/store';
import { advise } from '@slipway/errors';
import * as z from 'zod/mini';
import type { Context } from '../context.js';
import { withRepairHint } from './damage-hint.js';
import { QUEUE_FORMAT as FORMAT } from './queue-format.js';
import { filesOf, readText, removeTexts, storeLongTexts, sweepTexts } from './queue-texts.js';
import { checkName } from './session.js';

export const queueFileOf = ({ home }: Context, name: string): string =>
  `${home.state}/queues/${checkName(name)}.json`;
const textFolderOf = ({ home }: Context, name: string): string => `${home.state}/queues/${checkName(name)}.d`;
const explainDamage = withRepairHint(
  advise`${{ action: 'repair-sessions' }} sets it aside and begins an empty queue.`,
);

const readStored = (file: string): Promise<QueueState | undefined> =>
  readRecord(file, FORMAT).catch(explainDamage);

/** What has expired reads as failed, whether or not anyone has written that down yet. */
export async function readQueue(context: Context, name: string): Promise<QueueState> {
  const stored = (await readStored(queueFileOf(context, name))) ?? EMPTY_QUEUE;
  return advance(stored, { type: 'time-passed' }, context.now()).state;
}

/** As it is stored, without the prompts that are done and without texts. That is small enough to be kept for every session. */
export async function readActiveQueue(context: Context, name: string): Promise<QueueState> {
  const file = queueFileOf(context, name);
  const active = await context.files.read(file, async () => {
    const stored = await readStored(file);
    const prompts = stored?.prompts.filter(({ phase }) => phase !== 'done') ?? [];
    return (
      stored && { ...stored, prompts: prompts.map((prompt) => ({ ...prompt, text: prompt.text && '' })) }
    );
  });
  return active ?? EMPTY_QUEUE;
}

/** Under the queue's lock. `null` removes the queue, and `undefined` leaves it as it is. */
export async function changeQueue(
  context: Context,
  name: string,
  change: (state: QueueState) => QueueState | null | undefined | Promise<QueueState | null | undefined>,
): Promise<void> {
  const folder = textFolderOf(context, name);
  let [before, after]: [string[], string[]] = [[], []];
  try {
    await updateRecord(queueFileOf(context, name), FORMAT, async (stored = EMPTY_QUEUE) => {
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
export function loadText(context: Context, name: string, prompt: Prompt): Promise<string | undefined> {
  return readText(textFolderOf(context, name), prompt);
}

/** Removes the texts that a killed process wrote and never queued. */
export async function sweepQueue(context: Context, name: string): Promise<void> {
  const folder = textFolderOf(context, name);
  if (existsSync(folder))
    await changeQueue(context, name, (state) => sweepTexts(folder, state).then(() => undefined));
}

/** Renames a damaged queue, or with `evenIfSound` any, together with its texts. It gives the new path. */
export async function setQueueAside(
  context: Context,
  name: string,
  { evenIfSound }: { evenIfSound?: boolean } = {},
): Promise<string | undefined> {
  const refusing = { ...FORMAT, schema: z.never() };
  const aside = await setAsideDamaged(queueFileOf(context, name), evenIfSound ? refusing : FORMAT);
  if (aside) await rename(textFolderOf(context, name), `${aside}.d`).catch(() => {});
  return aside;
}
