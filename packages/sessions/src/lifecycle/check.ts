import { findPrompt, type Effect } from '@slipway/prompt-queue';
import { endOf, redactorFor, runScript, updateQueue, type Context } from '@slipway/session-core';
import { findRecord, readActiveQueue, type SessionRecord } from '@slipway/session-store';

type Check = Extract<Effect, { type: 'check' }>;

const OUTPUT_CHARS = 4000;

/** Carries out a `check` effect. Not under the session's lock, since it may take minutes. A stop or an interrupt ends it without a result. */
export async function runCheck(context: Context, record: SessionRecord, check: Check): Promise<void> {
  const { id, tries } = check;
  const unwanted = new AbortController();
  const isWanted = async (): Promise<boolean> => {
    const now = await findRecord(context, record.name);
    const prompt = findPrompt(await readActiveQueue(context, record.name), id);
    return now?.desired === 'running' && prompt?.phase === 'checking' && !context.options.signal?.aborted;
  };
  const abandon = (): void => unwanted.abort();
  const timer = setInterval(() => void isWanted().then((yes) => yes || abandon(), abandon), 250);
  // One stream keeps its lines in order.
  const script = {
    ...check,
    command: `exec 2>&1; ${check.command}`,
    purpose: 'check',
    signal: unwanted.signal,
  };
  const result = await runScript(context, record, script).finally(() => clearInterval(timer));
  context.options.signal?.throwIfAborted();
  if (unwanted.signal.aborted || !(await isWanted())) return;
  const { text: redact } = await redactorFor(context, record);
  const output = endOf(redact(result.stdout + result.stderr), OUTPUT_CHARS);
  await updateQueue(context, record, {
    type: 'checked',
    id,
    tries,
    failure: result.failure && redact(result.failure),
    output,
  });
}
