// Sessions that meet the same expired token run its command once between them. Whoever has run it keeps the result in
// memory and gives it out over a socket, so it is in no file.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { LaunchError, type ResolverOptions } from '@slipway/launch';
import { withLock } from '@slipway/store';
import * as z from 'zod/mini';

export interface SharingOptions {
  /** A private folder, for sockets and locks. */
  readonly folder: string;
  /** Where the command would run. */
  readonly cwd: string;
  /** The id of the credential that is to be replaced. */
  readonly credentialId?: string;
  /** A result from before this time is of no use. */
  readonly notBefore: number;
  readonly signal?: AbortSignal;
}

const KEPT_MS = 600_000;
const resultSchema = z.object({
  at: z.number(),
  cwd: z.string(),
  credentialId: z.optional(z.string()),
  value: z.optional(z.string()),
  failure: z.optional(z.string()),
});
type Result = z.infer<typeof resultSchema>;

const servers = new Map<string, Server>();

/** A resolver's `runCommand`. A command may print another account's key in another folder, so there it is shared only if both had the same before. */
export function shareCommands({
  folder,
  cwd,
  credentialId,
  notBefore,
  signal,
}: SharingOptions): NonNullable<ResolverOptions['runCommand']> {
  const isUsable = (result: Result): boolean =>
    result.at > notBefore &&
    (result.cwd === cwd || (credentialId !== undefined && result.credentialId === credentialId));

  async function findOrRun(socket: string, run: () => Promise<string>): Promise<Result> {
    const known = await ask(socket);
    if (known && isUsable(known)) return known;
    const outcome = await run().then(
      (value) => ({ value }),
      (error: unknown) => (error instanceof LaunchError ? { failure: error.message } : Promise.reject(error)),
    );
    const result = { ...outcome, at: Date.now(), cwd, credentialId };
    await offer(socket, result).catch(() => {});
    return result;
  }

  return async (command, run) => {
    // No longer than the daemon's socket.
    const socket = join(folder, `v${createHash('sha256').update(command).digest('hex').slice(0, 10)}`);
    const { value, failure = '' } = await withLock(socket, () => findOrRun(socket, run), {
      timeoutMs: KEPT_MS,
      signal,
    });
    if (value !== undefined) return value;
    throw new LaunchError(
      'VALUE_COMMAND_FAILED',
      failure,
      'Unlock your password manager, or correct the command in preferences.',
    );
  };
}

function ask(socket: string): Promise<Result | undefined> {
  return json(connect({ path: socket, signal: AbortSignal.timeout(5000) })).then(
    (answer) => resultSchema.safeParse(answer).data,
    () => undefined,
  );
}

/** For as long as this process lives, but no longer than ten minutes. */
async function offer(socket: string, result: Result): Promise<void> {
  servers.get(socket)?.close();
  rmSync(socket, { force: true });
  const server = createServer((connection) => connection.on('error', () => {}).end(JSON.stringify(result)));
  servers.set(socket, server.unref());
  setTimeout(() => server.close(), KEPT_MS).unref();
  await once(server.listen(socket), 'listening');
}
