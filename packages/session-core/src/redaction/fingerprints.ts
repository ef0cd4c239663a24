import type { Fingerprints } from '@slipway/env-layers';
import { openFingerprintStore, readSecretsOfProcess, type FingerprintStore } from '@slipway/redaction';
import { openScheduler } from '@slipway/scheduler';
import { fingerprintFileOf, type SessionRecord } from '@slipway/session-store';
import type { Context } from '../context.js';

// A locked password manager must not hold up a listing for long.
const COMMAND_TIMEOUT_MS = 10_000;

export function fingerprintsOf(context: Context): FingerprintStore {
  return openFingerprintStore({
    fileOf: (name) => fingerprintFileOf(context, name),
    files: context.files,
  });
}

/** Before the agent gets the secrets. */
export function storeFingerprints(
  context: Context,
  { name, startedAt }: SessionRecord,
  secrets: readonly string[],
): Promise<void> {
  return fingerprintsOf(context).add(name, secrets, startedAt);
}

/** For a session that is gone. They stay for as long as it may have a schedule, whose text may hold those secrets. */
export async function removeFingerprints(context: Context, name: string): Promise<void> {
  const jobs = await openScheduler({ folder: context.home.state })
    .list()
    .catch(() => undefined);
  if (jobs?.every(({ target }) => target !== name)) await fingerprintsOf(context).remove(name);
}

/** The first release stored none, so for a run that it began they are made at the first need. */
export function readFingerprints(context: Context, record: SessionRecord): Promise<Fingerprints> {
  const { name, pane } = record;
  return fingerprintsOf(context).readCovering(
    record,
    async () => (pane && (await readSecretsOfProcess(pane.pid, name))) ?? resolveSecrets(context, record),
  );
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
