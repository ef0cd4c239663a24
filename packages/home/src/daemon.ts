import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import * as z from 'zod/mini';
import type { Home } from './home.js';

const MAX_SOCKET_BYTES = process.platform === 'linux' ? 107 : 103;

/** It rises with any stored format that the daemon reads. A command replaces a daemon whose own is lower. */
export const DAEMON_FORMAT = 3;

export interface DaemonInfo {
  readonly pid: number;
  readonly version: string;
  /** On 127.0.0.1. */
  readonly url: string;
  readonly startedAt: string;
  /** Its `DAEMON_FORMAT`. Absent means 1. */
  readonly format?: number;
  /** The port that it was asked for, or 0 if it took a free one. */
  readonly port?: number;
}

/** The daemon of a home, if its socket takes a connection. A stale socket or record counts for nothing. */
export async function findDaemon(home: Home): Promise<DaemonInfo | undefined> {
  // Node 20 would cut the path, and use a socket outside the private folder.
  if (Buffer.byteLength(home.daemonSocket) > MAX_SOCKET_BYTES || !existsSync(home.daemonSocket))
    return undefined;
  const isListening = await new Promise<boolean>((resolve) => {
    const socket = connect(home.daemonSocket, () => {
      socket.destroy();
      resolve(true);
    });
    // A full backlog means that it is there, and stuck.
    socket.once('error', ({ code }: NodeJS.ErrnoException) => resolve(code === 'EAGAIN'));
  });
  return isListening ? readDaemonRecord(home) : undefined;
}

/** The record of the home's last daemon, running or not, if its format is older. It only reads that file. */
export async function findOlderRecord(home: Home): Promise<DaemonInfo | undefined> {
  if (!existsSync(home.daemonRecord)) return undefined;
  const record = await readDaemonRecord(home).catch(() => undefined);
  return record && (record.format ?? 1) < DAEMON_FORMAT ? record : undefined;
}

async function readDaemonRecord(home: Home): Promise<DaemonInfo | undefined> {
  const { readRecord, StoreError } = await import('@slipway/store');
  const schema = z.object({
    pid: z.int(),
    version: z.string(),
    url: z.string(),
    startedAt: z.string(),
    format: z.optional(z.int()),
    port: z.optional(z.int()),
  });
  return readRecord(home.daemonRecord, { version: 1, schema }).catch((error: Error) => {
    throw new StoreError(
      'CORRUPT',
      error.message,
      'The running daemon writes it again within seconds. If not, end that process and start it.',
      { cause: error },
    );
  });
}
