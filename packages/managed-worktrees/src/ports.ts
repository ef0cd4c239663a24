// Each name has ten ports of its own, so that the servers of several worktrees do not collide.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setAsideDamaged, updateRecord } from '@slipway/store';
import * as z from 'zod/mini';

export interface PortOptions {
  /** For reservations, which last until `listTaken` shows them, and two hours at most. */
  readonly file: string;
  /** Any text that differs between two users of one machine, so that they begin in different places. */
  readonly seed: string;
  /** The first ports of the blocks that the caller has stored. It is called under the file's lock. */
  readonly listTaken?: () => Promise<readonly number[]>;
}

const PORTS_EACH = 10;
// Above the usual ports of servers, and below those that Linux gives to outgoing connections.
const [FIRST_PORT, BLOCKS] = [20_000, 1270];
// A start may spend an hour on its setup before it has a record.
const RESERVED_MS = 2 * 3_600_000;
const RESERVATIONS = {
  version: 2,
  schema: z.array(z.object({ name: z.string(), port: z.number(), at: z.number() })),
};

/** The first of ten free ports. Nothing, if all blocks are taken. */
export async function reservePorts(
  name: string,
  { file, seed, listTaken }: PortOptions,
): Promise<number | undefined> {
  let port: number | undefined;
  await setAsideDamaged(file, RESERVATIONS);
  await updateRecord(file, RESERVATIONS, async (all = []) => {
    const taken = (await listTaken?.()) ?? [];
    const reserved = all.filter(
      (item) => item.name !== name && !taken.includes(item.port) && Date.now() - item.at < RESERVED_MS,
    );
    port = await findFreeBlock(seed, [...taken, ...reserved.map((item) => item.port)]);
    return port === undefined ? reserved : [...reserved, { name, port, at: Date.now() }];
  });
  return port;
}

async function findFreeBlock(seed: string, taken: readonly number[]): Promise<number | undefined> {
  const start = createHash('sha256').update(seed).digest().readUInt16BE();
  for (let count = 0; count < BLOCKS; count++) {
    const first = FIRST_PORT + ((start + count) % BLOCKS) * PORTS_EACH;
    if (taken.some((other) => Math.abs(other - first) < PORTS_EACH)) continue;
    const checks = Array.from({ length: PORTS_EACH }, (_, offset) =>
      ['127.0.0.1', '::1'].map((host) => isInUse(host, first + offset)),
    );
    if (!(await Promise.all(checks.flat())).includes(true)) return first;
  }
  return undefined;
}

function isInUse(host: string, port: number): Promise<boolean> {
  const server = createServer().listen({ host, port, exclusive: true });
  return once(server, 'listening').then(
    () => once(server.close(), 'close').then(() => false),
    ({ code }: NodeJS.ErrnoException) => code === 'EADDRINUSE',
  );
}
