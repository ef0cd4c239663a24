import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { connectHost, type HostClient } from '@slipway/acp-host';
import { checkName, type SessionRecord } from '@slipway/session-store';
import type { TransportContext } from '../context.js';

// The last few stay for good, and the others for a month.
const [LEAST_JOURNALS, MOST_JOURNALS] = [10, 1000];
const JOURNAL_KEPT_MS = 30 * 86_400_000;
// A prime, and small enough that the sums stay exact.
const SOCKET_NAMES = 2 ** 44 - 17;

/** No longer than the daemon's socket, whatever the session's name. Each run has its own, since an old host may still be ending. */
function newSocketOf({ home }: TransportContext, { name, startedAt }: SessionRecord): string {
  // Loading node:crypto for this would add a twentieth to `ls`.
  const hash = Buffer.from(`${name} ${startedAt}`).reduce(
    (sum, byte) => (sum * 257 + byte) % SOCKET_NAMES,
    0,
  );
  return join(home.run, `h${hash.toString(36)}`);
}

/** A host that an earlier release has started may still run, under another name. */
export function socketOf(context: TransportContext, record: SessionRecord): string {
  const socket = newSocketOf(context, record);
  if (existsSync(socket)) return socket;
  const digest = createHash('sha256').update(`${record.name} ${record.startedAt}`).digest('hex');
  const older = join(context.home.run, `h${digest.slice(0, 10)}`);
  return existsSync(older) ? older : socket;
}

export function hostOf(context: TransportContext, record: SessionRecord): HostClient {
  return connectHost(socketOf(context, record));
}

export function journalFolderOf({ home }: TransportContext, { name }: SessionRecord): string {
  return join(home.state, 'journals', checkName(name));
}

/** The path for a new conversation's journal. It makes room by removing the oldest. */
export async function beginJournal(context: TransportContext, record: SessionRecord): Promise<string> {
  const folder = journalFolderOf(context, record);
  const earlier = (await readdir(folder).catch(() => [])).filter((name) => /^\d+\.jsonl$/.test(name)).sort();
  // A journal's name is the time at which it began, and so at which the one before it ended.
  const isOver = (index: number): boolean =>
    earlier.length - index >= MOST_JOURNALS ||
    Number.parseInt(earlier[index + 1] ?? '', 10) < context.now() - JOURNAL_KEPT_MS;
  for (const [index, name] of earlier.slice(0, 1 - LEAST_JOURNALS).entries())
    if (isOver(index)) await rm(join(folder, name), { force: true });
  return join(folder, `${record.startedAt}.jsonl`);
}
