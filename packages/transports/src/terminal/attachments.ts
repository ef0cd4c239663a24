// How an agent in a terminal is given a prompt's files.
import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { SessionRecord } from '@slipway/session-store';
import { driversOf } from './session-terminal.js';

const IMAGE = /\.(png|jpeg|gif|webp)$/;
const KEPT_MS = 30 * 86_400_000;

export const wayOf = (record: SessionRecord, path: string): string | undefined =>
  driversOf(record).screen?.attaches?.[IMAGE.test(path) ? 'images' : 'files'];

/** The line of a prompt that makes the agent attach the file, if it has such a way. */
export function mentionFile(record: SessionRecord, path: string, transcript?: string): string | undefined {
  const { terminal } = driversOf(record);
  if (wayOf(record, path) !== 'mention' || !record.driver) return undefined;
  const folder = terminal?.findReadableFolder?.(record.driver.configFolder, transcript);
  const readable = folder
    ? copyInto(join(folder, 'slipway-attachments'), path)
    : !terminal?.findReadableFolder && path;
  return readable && !/\s/.test(readable) ? `Attached file: @${readable}` : undefined;
}

function copyInto(folder: string, path: string): string {
  const copy = join(folder, `${basename(dirname(path))}-${basename(path)}`);
  cpSync(path, copy);
  for (const name of readdirSync(folder))
    if (statSync(join(folder, name)).mtimeMs < Date.now() - KEPT_MS) rmSync(join(folder, name));
  return copy;
}
