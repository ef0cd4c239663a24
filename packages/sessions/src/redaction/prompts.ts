// A prompt is stored as it was given, and may hold a row's value. So what tells of prompts is redacted on its way out.
import { createRedactor } from '@slipway/env-layers';
import type { Context } from '../context.js';
import { findRecord } from '../records/session.js';
import { MARK, type Marked } from './edited-text.js';
import { addToFingerprints, readFingerprints, readStoredFingerprints } from './fingerprints.js';

export interface PromptRedactor {
  text(text: string): string;
  mark(text: string): Marked;
}

/** For a session's name, since a schedule outlives its session, and a record may be damaged. */
export async function promptRedactorFor(
  context: Context,
  name: string,
  { runsCommands = true }: { readonly runsCommands?: boolean } = {},
): Promise<PromptRedactor> {
  const record = await findRecord(context, name).catch(() => undefined);
  const [resolver, fingerprints] = await Promise.all([
    context.sharedResolver(),
    record && runsCommands ? readFingerprints(context, record) : readStoredFingerprints(context, name),
  ]);
  let values: string[] = [];
  const { redact } = createRedactor({
    secrets: resolver?.listSecrets(),
    fingerprints,
    replace(hidden) {
      values.push(hidden);
      return MARK;
    },
  });

  function mark(text: string): Marked {
    values = [];
    // A mark that the text has of its own stands for itself.
    const parts = text.split(MARK).map((part, index) => {
      if (index > 0) values.push(MARK);
      return redact(part);
    });
    return { shown: parts.join(MARK), values };
  }
  return { mark, text: (text) => mark(text).shown };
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
    await addToFingerprints(context, name, secrets).catch(() => {});
}
