// Keyed digests of every secret that a session has ever been given, so that each can be hidden after its row has
// changed, and without running a password manager again.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addFingerprints, isSecret, type Fingerprints } from '@slipway/env-layers';
import { openScheduler } from '@slipway/scheduler';
import { readRecord, setAsideDamaged, updateFile, updateRecord, type RecordFormat } from '@slipway/store';
import * as z from 'zod/mini';
import type { Context } from '../context.js';
import { checkName, type SessionRecord } from '../records/session.js';

interface StoredFingerprints extends Fingerprints {
  /** The start of the latest run that they cover. */
  readonly run: number;
}

const count = z.number();
const FORMAT: RecordFormat<StoredFingerprints> = {
  version: 2,
  schema: z.object({
    run: count,
    key: z.string(),
    prints: z.array(
      z.object({ length: count, hint: count, digest: z.string(), isPiece: z.optional(z.boolean()) }),
    ),
  }),
};
// A locked password manager must not hold up a listing for long.
const COMMAND_TIMEOUT_MS = 10_000;

const fileOf = ({ home }: Context, name: string): string =>
  join(home.state, 'fingerprints', `${checkName(name)}.json`);

/** Before the agent gets the secrets. */
export function storeFingerprints(
  context: Context,
  { name, startedAt }: SessionRecord,
  secrets: readonly string[],
): Promise<void> {
  return addToFingerprints(context, name, secrets, startedAt);
}

/** `run` is the start of the run whose secrets these all are, if they are. */
export async function addToFingerprints(
  context: Context,
  name: string,
  secrets: readonly string[],
  run: number = 0,
): Promise<void> {
  const file = fileOf(context, name);
  await setAsideDamaged(file, FORMAT);
  await updateRecord(file, FORMAT, (earlier) => ({
    ...addFingerprints(secrets, earlier),
    run: Math.max(run, earlier?.run ?? 0),
  }));
}

/** For a session that is gone. They stay for as long as it may have a schedule, whose text may hold those secrets. */
export async function removeFingerprints(context: Context, name: string): Promise<void> {
  const jobs = await openScheduler({ folder: context.home.state })
    .list()
    .catch(() => undefined);
  if (jobs?.every(({ target }) => target !== name)) await updateFile(fileOf(context, name), () => null);
}

/** Nothing, if there are none or they cannot be read. */
export async function readStoredFingerprints(
  context: Context,
  name: string,
): Promise<(Fingerprints & { readonly run: number }) | undefined> {
  try {
    const file = fileOf(context, name);
    return await context.files.read(file, () => readRecord(file, FORMAT));
  } catch {
    return undefined;
  }
}

// A record stays the same object for as long as its file does.
const madeLate = new WeakMap<SessionRecord, Promise<Fingerprints>>();

/** The first release stored none, so for a run that it began they are made at the first need. */
export async function readFingerprints(context: Context, record: SessionRecord): Promise<Fingerprints> {
  const stored = await readStoredFingerprints(context, record.name);
  if (stored && stored.run >= record.startedAt) return stored;

  const make = async (): Promise<Fingerprints> => {
    const secrets = (await readSecretsOfProcess(record)) ?? (await resolveSecrets(context, record));
    // A report still works on a full disk.
    await storeFingerprints(context, record, secrets).catch(() => {});
    // With the key that is stored now, under which cursors are signed.
    return addFingerprints(secrets, (await readStoredFingerprints(context, record.name)) ?? stored);
  };
  if (!madeLate.has(record)) madeLate.set(record, make());
  return madeLate.get(record) as Promise<Fingerprints>;
}

/** What the session would get now. It runs the value commands, and leaves out those that fail. */
export async function resolveSecrets(context: Context, { agent, cwd }: SessionRecord): Promise<string[]> {
  const options = { commandTimeoutMs: COMMAND_TIMEOUT_MS };
  const resolver = await context
    .resolver(cwd, options)
    .catch(() => context.resolver(undefined, options))
    .catch(() => undefined);
  for (const request of [{ agent }, { agent, git: false }, { git: false }]) {
    const resolution = await resolver?.resolve({ ...request, unattended: true }).catch(() => undefined);
    if (resolution) return resolution.listSecrets();
  }
  context.options.signal?.throwIfAborted();
  return [];
}

/** Where the system shows a process's environment. */
async function readSecretsOfProcess({ name, pane }: SessionRecord): Promise<string[] | undefined> {
  const environ = pane ? await readFile(`/proc/${pane.pid}/environ`, 'utf8').catch(() => '') : '';
  const env = new Map(
    environ.split('\0').map((entry) => [entry.split('=', 1)[0] ?? '', entry.slice(entry.indexOf('=') + 1)]),
  );
  if (env.get('SLIPWAY_SESSION') !== name) return undefined;
  const rowNames = env.get('SLIPWAY_ROW_NAMES')?.split(' ') ?? [];
  return [...env].flatMap(([key, value]) =>
    isSecret(key, value, rowNames.includes(key) ? 'row' : 'ambient') ? [value] : [],
  );
}
