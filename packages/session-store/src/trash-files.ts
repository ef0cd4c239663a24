// A session's own files go to the trash under the paths that they had in `state`. They are linked or renamed, which needs next to no room.
import { existsSync } from 'node:fs';
import { cp, link, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readRecord, updateRecord } from '@slipway/store';
import * as z from 'zod/mini';
import type { Store } from './store.js';

/** The folder of one removal, and the name that the session had. */
interface TrashEntry {
  readonly name: string;
  readonly folder: string;
}

type Links = { pausedSchedules: string[]; unlinkedChannels: string[] };

const LINKS = {
  version: 1,
  schema: z.object({ pausedSchedules: z.array(z.string()), unlinkedChannels: z.array(z.string()) }),
};

/** The record is last, since it makes the session exist. Without its fingerprints, a conversation would show old secrets. */
const pathsOf = (name: string): string[] => [
  `journals/${name}`,
  `fingerprints/${name}.json`,
  `queues/${name}.d`,
  `queues/${name}.json`,
  `sessions/${name}.json`,
];

const savedFolderOf = ({ folder }: TrashEntry): string => join(folder, 'state');

const savedRecordOf = (entry: TrashEntry): string =>
  join(savedFolderOf(entry), 'sessions', `${entry.name}.json`);

export const holdsSession = (entry: TrashEntry): boolean => existsSync(savedRecordOf(entry));

/** It tells the session from others of its name. Every format of the record has it. */
export async function readCreationTime(entry: TrashEntry): Promise<number> {
  const stored = z.object({ data: z.object({ createdAt: z.number() }) });
  return stored.parse(JSON.parse(await readFile(savedRecordOf(entry), 'utf8'))).data.createdAt;
}

/** Leaves the session as it is. A later call brings the copy up to date. */
export async function saveSessionFiles({ home }: Store, entry: TrashEntry): Promise<void> {
  await forgetSessionFiles(entry);
  await mkdir(savedFolderOf(entry), { recursive: true, mode: 0o700 });
  for (const path of pathsOf(entry.name))
    await linkTree(join(home.state, path), join(savedFolderOf(entry), path));
}

export async function forgetSessionFiles(entry: TrashEntry): Promise<void> {
  if (existsSync(entry.folder)) await rm(savedFolderOf(entry), { recursive: true, force: true });
}

export async function bringSessionFilesBack({ home }: Store, entry: TrashEntry): Promise<void> {
  for (const path of pathsOf(entry.name)) {
    const [from, to] = [join(savedFolderOf(entry), path), join(home.state, path)];
    if (!existsSync(from)) continue;
    await mkdir(dirname(to), { recursive: true, mode: 0o700 });
    await rename(from, to).catch(() => cp(from, to, { recursive: true }));
  }
}

async function linkTree(from: string, to: string): Promise<void> {
  if (!existsSync(from)) return;
  const children = await readdir(from).catch(() => undefined);
  for (const child of children ?? []) await linkTree(join(from, child), join(to, child));
  if (children) return;
  await mkdir(dirname(to), { recursive: true, mode: 0o700 });
  await link(from, to)
    .catch(() => cp(from, to, { dereference: true }))
    .catch((error: NodeJS.ErrnoException) => {
      // A long prompt's text, which has been delivered meanwhile.
      if (error.code !== 'ENOENT') throw error;
    });
}

export async function saveLinks({ folder }: TrashEntry, links: Links): Promise<void> {
  if (links.pausedSchedules.length + links.unlinkedChannels.length > 0)
    await updateRecord(join(folder, 'links.json'), LINKS, () => links);
}

export function readLinks({ folder }: TrashEntry): Promise<Links | undefined> {
  return readRecord(join(folder, 'links.json'), LINKS);
}
