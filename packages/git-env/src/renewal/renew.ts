// A running agent's environment cannot change, so a token that replaces its own is kept in memory by git's credential-cache.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Env } from '@slipway/env-layers';
import { withLock } from '@slipway/store';
import { runProcess } from '@slipway/subprocess';
import * as z from 'zod/mini';
import type { ManagedCredential } from '../credentials/credentials.js';

type Token = Pick<ManagedCredential, 'token' | 'expiresAt'>;

export interface RenewalOptions {
  /** The environment of the launch, as git gives it to its helper. */
  readonly env: Env;
  /** The helper's second argument, which names the credential. */
  readonly id: string;
  /** The token that the server has just refused. */
  readonly refused?: string;
  /** A private folder, for a socket and a lock. */
  readonly folder: string;
  /** It runs git's cache, which outlives this call. */
  readonly cacheEnv: Env;
  /** Gets a new token for that address. `isUrgent`: the old one is of no use any more. */
  fetch(url: string, options: { readonly isUrgent: boolean }): Promise<Token>;
}

const EARLY_MS = 300_000;
const CACHE_SECONDS = 2 * 86_400;
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [2500, 120_000];

const entrySchema = z.object({
  token: z.string(),
  expiresAt: z.optional(z.number()),
  renewAt: z.optional(z.number()),
  isRefused: z.optional(z.boolean()),
  failures: z.optional(z.number()),
  triedAt: z.optional(z.number()),
});
type Entry = z.infer<typeof entrySchema>;

/** The token to use now. It fetches one only if the present one was refused or is about to expire. If that fails, it says why, and gives the old one. */
export async function renewGitToken(options: RenewalOptions): Promise<{ token: string; problem?: string }> {
  const { env, id, refused, folder } = options;
  const [token = '', url = '', expiry] = ['TOKEN', 'URL', 'EXPIRES'].map(
    (part) => env[`SLIPWAY_GIT_${part}_${id}`],
  );
  const expiresAt = Number(expiry) || undefined;
  const key = createHash('sha256').update(`${env.SLIPWAY_SESSION} ${id} ${token}`).digest('hex').slice(0, 32);

  return withLock(
    join(folder, `git-${key.slice(0, 2)}`),
    async () => {
      const known = (await readCache(options, key)) ?? {
        token,
        expiresAt,
        renewAt: expiresAt && expiresAt - EARLY_MS,
      };
      const entry = { ...known, isRefused: known.isRefused || refused === known.token };
      const { failures = 0, triedAt = 0 } = entry;
      // The second try comes at once, as after an unlocking. Then no password manager is asked in a tight loop.
      const waitMs = failures < 2 ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
      const isDue = entry.isRefused || (entry.renewAt ?? Infinity) <= Date.now();
      const hasJustTried = refused !== undefined && known.isRefused;
      const result =
        isDue && !hasJustTried && triedAt + waitMs <= Date.now()
          ? await fetchFor(entry, url, options)
          : { entry };
      if (isDue) await askCache(options, 'store', key, result.entry);
      return { token: result.entry.token, problem: 'problem' in result ? result.problem : undefined };
    },
    { timeoutMs: 180_000 },
  );
}

async function fetchFor(
  old: Entry,
  url: string,
  { fetch }: RenewalOptions,
): Promise<{ entry: Entry; problem?: string }> {
  const isUrgent = Boolean(old.isRefused);
  try {
    const { token, expiresAt } = await fetch(url, { isUrgent });
    if (/[\r\n\0]/.test(token)) throw new Error('the new token has more than one line');
    if (isUrgent && token === old.token)
      throw new Error('its command still prints the token that was refused');
    return {
      entry: {
        token,
        expiresAt,
        renewAt: expiresAt && expiresAt - Math.min(EARLY_MS, (expiresAt - Date.now()) / 4),
      },
    };
  } catch (error) {
    const entry = { ...old, failures: (old.failures ?? 0) + 1, triedAt: Date.now() };
    return { entry, problem: `The token for ${url} could not be renewed: ${(error as Error).message}` };
  }
}

async function readCache(options: RenewalOptions, key: string): Promise<Entry | undefined> {
  const [, json] = /^password=(.*)$/m.exec(await askCache(options, 'get', key)) ?? [];
  return json ? entrySchema.parse(JSON.parse(json)) : undefined;
}

async function askCache(
  { folder, cacheEnv }: RenewalOptions,
  action: 'get' | 'store',
  key: string,
  entry?: Entry,
): Promise<string> {
  const argv = [
    'git',
    'credential-cache',
    `--socket=${join(folder, 'git.sock')}`,
    `--timeout=${CACHE_SECONDS}`,
    action,
  ];
  const fields = `protocol=slipway\nhost=${key}\nusername=token\n${entry ? `password=${JSON.stringify(entry)}\n` : ''}`;
  return (await runProcess(argv, { env: cacheEnv, cwd: '/', timeoutMs: 10_000, input: `${fields}\n` }))
    .stdout;
}
