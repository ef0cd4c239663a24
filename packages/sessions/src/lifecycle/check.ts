import { createHash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import { findPrompt, type Effect } from '@slipway/prompt-queue';
import { findRecord, readActiveQueue, type SessionRecord } from '@slipway/session-store';
import { runProcess, stopMarkedProcesses } from '@slipway/subprocess';
import type { Context } from '../context.js';
import { updateQueue } from '../queue/transaction.js';
import { redactorFor } from '../redaction/redactor.js';
import { planFor } from './shell.js';

type Check = Extract<Effect, { type: 'check' }>;

const MARK = 'SLIPWAY_CHECK';
// The command may quote a secret, so it stays out of the argv. One stream keeps its lines in order.
const SCRIPT = 'exec 2>&1; eval "unset SLIPWAY_COMMAND; $SLIPWAY_COMMAND"';
// It is redacted before it is cut to size, so that no half of a secret is left.
const [REDACTED_CHARS, OUTPUT_CHARS] = [64_000, 4000];
const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;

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
  const result = await execute(context, record, check, unwanted.signal)
    .catch((error: Error) => ({ failure: `could not be run: ${error.message}`, output: '' }))
    .finally(() => clearInterval(timer));
  context.options.signal?.throwIfAborted();
  if (unwanted.signal.aborted || !(await isWanted())) return;
  const { text: redact } = await redactorFor(context, record);
  const output = redact(result.output)
    .slice(-OUTPUT_CHARS)
    .replace(/^[\udc00-\udfff]/, '')
    .trim();
  await updateQueue(context, record, {
    type: 'checked',
    id,
    tries,
    failure: result.failure && redact(result.failure),
    output,
  });
}

async function execute(
  context: Context,
  record: SessionRecord,
  { command, timeoutMs }: Check,
  signal: AbortSignal,
): Promise<{ failure?: string; output: string }> {
  const mark = createHash('sha256').update(`${context.home.root} ${record.name}`).digest('hex').slice(0, 20);
  // A drainer that was killed has left its check running.
  await stopMarkedProcesses(MARK, mark, 1000);
  const plan = await planFor(context, record, {
    command: ['/bin/sh', '-c', SCRIPT],
    overrides: { SLIPWAY_COMMAND: command, [MARK]: mark },
  });
  const { env, cwd, resolution } = plan;
  const options = { env, cwd, timeoutMs, signal, endLeftovers: true, maxOutputBytes: MOST_OUTPUT_BYTES };
  const {
    exitCode,
    signal: endedBy,
    stopped,
    stdout,
  } = await runProcess([plan.command, ...plan.args], options);
  const output = resolution.redact(stripVTControlCharacters(stdout.slice(-REDACTED_CHARS)));
  if (stopped)
    return {
      output,
      failure: stopped === 'timeout' ? `did not finish in ${timeoutMs / 1000} s` : 'printed more than 256 MB',
    };
  if (exitCode === 0) return { output };
  return { output, failure: endedBy ? `was ended by ${endedBy}` : `exited with status ${exitCode}` };
}
