// The commands that scripts repeat. They have a small bundle of their own, so import little here.
import type { TurnSettings } from '@slipway/client/settings';
import type { Attachment, Receipt, WaitOptions } from '@slipway/sessions';
import { CommandError } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import { callingSession, prompting } from '../sessions.js';
import { readPrompt } from '../ui/input.js';
import { renderSessions } from '../ui/lists.js';
import { printJson, printResult, printWarnings } from '../ui/output.js';
import { joinHint, renderDialog, reportReceipt } from '../ui/session.js';
import { printable } from '../ui/style.js';

type Json = { json?: boolean };
const AT_DIALOG = 3;
const NOT_ENDED = {
  error: 'The turn has failed',
  interrupted: 'The turn was interrupted',
  crashed: 'The agent was ended during this turn',
  'cut-off': 'The turn was cut off at its limit',
  unknown: 'The agent does not show what came of the prompt',
};

const onHeld = (_held: unknown, problem: { message: string; hint?: string }): void =>
  printWarnings([
    { message: joinHint(problem), hint: 'The prompt waits in the queue, also if you press Ctrl-C.' },
  ]);

const onDraft = (problem: { message: string; hint?: string }): void => printWarnings([problem]);

export async function ls(flags: Json): Promise<void> {
  const all = await prompting().list();
  if (all.length === 0 && !flags.json)
    process.stderr.write('No sessions. Start one with: slipway start AGENT --name NAME\n');
  printResult(flags, { sessions: all }, renderSessions(all));
}

export async function send(
  name: string,
  source: string,
  flags: Json &
    TurnSettings & {
      attach?: Attachment[];
      /** Set by the machine that has sent this command. */
      source?: string;
      wait?: boolean;
      reveal?: boolean;
      now?: boolean;
      raw?: boolean;
      id?: string;
      ttl?: number;
      retry?: number;
      timeout?: number;
    },
): Promise<void> {
  const text = await readPrompt(source);
  const options = {
    ...flags,
    id: flags.id || undefined,
    ttlMs: flags.ttl,
    timeoutMs: flags.timeout,
    attachments: flags.attach,
    source: flags.source ?? 'cli',
    from: callingSession(),
  };
  const orReceipt = (error: Error & { receipt?: Receipt }): never => {
    // A script always gets a receipt, so that it knows whether to send again.
    if (flags.json)
      printJson(
        error.receipt
          ? { ...error.receipt, outcome: 'open', reply: '', error: error.message }
          : { receipt: 'failed', reason: error.message },
      );
    if (error.receipt?.receipt === 'queued')
      printWarnings([{ message: `The prompt stays queued as ${error.receipt.id}, so do not send it again` }]);
    throw error;
  };
  if (!flags.wait) {
    const receipt = await prompting().send(name, text, options).catch(orReceipt);
    return printResult(flags, receipt, [reportReceipt(receipt)]);
  }

  const {
    outcome,
    receipt,
    text: reply,
    error,
    cause,
    dialog,
    check,
    denied,
  } = await prompting()
    .ask(name, text, { ...options, reveal: flags.reveal, onHeld, onDraft })
    .catch(orReceipt);
  printResult(
    flags,
    { ...receipt, outcome, reply, error, cause, dialog, check, denied },
    reply ? [process.stdout.isTTY ? printable(reply) : reply] : [],
  );
  if (denied && !flags.json)
    printWarnings(denied.map(({ request, by }) => ({ message: `Denied (by ${by}): ${request}` })));
  if (outcome === 'check-failed')
    throw new CommandError(error ?? 'The check has failed', check?.output ?? '');
  if (outcome === 'undelivered')
    throw new CommandError(
      `The prompt is ${receipt.receipt === 'failed' ? 'not sent' : receipt.receipt}`,
      joinHint({ message: receipt.reason, hint: receipt.hint }),
    );
  if (outcome !== 'ended' && outcome !== 'waiting')
    throw new CommandError(
      error ?? NOT_ENDED[outcome] + (outcome === 'cut-off' ? ` of ${cause}` : ''),
      `\`slipway logs ${name}\` shows it.`,
    );
  if (dialog) {
    process.stderr.write(
      `${[...renderDialog(name, dialog), ...(receipt.receipt === 'queued' ? ['The prompt stays queued.'] : [])].join('\n')}\n`,
    );
    process.exitCode = AT_DIALOG;
  }
}

export async function wait(names: string[], flags: Json & { timeout?: number }): Promise<void> {
  const how = { timeoutMs: flags.timeout, onHeld, onDraft, from: callingSession() };
  const [name = '', ...others] = names;
  if (others.length > 0) return waitForAll([...new Set(names)], how, flags);
  const session = await prompting()
    .wait(name, how)
    .catch(async (error: Error) => {
      if (flags.json)
        printJson({
          ...(await prompting()
            .status(name)
            .catch(() => ({ name }))),
          error: error.message,
        });
      throw error;
    });
  if (session.turn === 'unknown')
    printWarnings([{ message: `${session.agent} does not say when its turn is over; its queue is empty` }]);
  printResult(flags, session, session.dialog ? renderDialog(name, session.dialog) : []);
  if (session.turn === 'waiting') process.exitCode = AT_DIALOG;
}

/** A dialog or a failure in one ends the wait for all, since the others may take hours. */
async function waitForAll(names: string[], how: WaitOptions, flags: Json): Promise<void> {
  const enough = new AbortController();
  const client = prompting(AbortSignal.any([interruptSignal(), enough.signal]));
  const waits = names.map(
    async (name) => (await client.wait(name, how)).turn === 'waiting' && enough.abort('dialog'),
  );
  await Promise.all(waits.map((each) => each.catch((error: unknown) => enough.abort(error))));
  const all = (await prompting().list()).filter(({ name }) => names.includes(name));
  printResult(
    flags,
    { sessions: all },
    all.flatMap(({ name, dialog }) => (dialog ? renderDialog(name, dialog) : [])),
  );
  if (enough.signal.reason === 'dialog') process.exitCode = AT_DIALOG;
  else enough.signal.throwIfAborted();
}
