// A prompt is stored as it was given, and may hold a row's value. So what tells of prompts is redacted on its way out.
import { createMarker, MARK, type Marker } from '@slipway/redaction';
import { findRecord } from '@slipway/session-store';
import type { Context } from '../context.js';
import { fingerprintsOf, readFingerprints } from './fingerprints.js';

export type PromptRedactor = Marker;

/** For a session's name, since a schedule outlives its session, and a record may be damaged. */
export async function promptRedactorFor(
  context: Context,
  name: string,
  { runsCommands = true }: { readonly runsCommands?: boolean } = {},
): Promise<PromptRedactor> {
  const record = await findRecord(context, name).catch(() => undefined);
  const [resolver, fingerprints] = await Promise.all([
    context.sharedResolver(),
    record && runsCommands ? readFingerprints(context, record) : fingerprintsOf(context).read(name),
  ]);
  return createMarker({ secrets: resolver?.listSecrets(), fingerprints });
}

/** So that a value in a stored prompt stays hidden after its row has changed, even if the agent was never started with it. */
export async function rememberSecretsIn(
  context: Context,
  name: string,
  text: string,
  alsoSecret: readonly string[] = [],
): Promise<void> {
  const rows = (await context.sharedResolver())?.listSecrets() ?? [];
  const secrets = [...rows, ...alsoSecret].filter((secret) => secret !== MARK && text.includes(secret));
  // Whatever is wrong with the session or the disk, storing the prompt gives the better error.
  if (secrets.length > 0 && (await findRecord(context, name).catch(() => undefined)))
    await fingerprintsOf(context)
      .add(name, secrets)
      .catch(() => {});
}
