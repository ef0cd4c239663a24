import type { TurnSettings } from '@slipway/client/settings';
import type { Attachment, Receipt, WaitOptions } from '@slipway/sessions';
import { CommandError, UsageError } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import { callingSession, sessions } from '../sessions.js';
import { readPrompt } from '../ui/input.js';
import { printJson, printResult, printWarnings } from '../ui/output.js';
import { joinHint, renderDialog, renderDropped } from '../ui/session.js';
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
    const receipt = await sessions().send(name, text, options).catch(orReceipt);
    return printResult(flags, receipt, [describe(receipt)]);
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
  } = await sessions()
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
  const session = await sessions()
    .wait(name, how)
    .catch(async (error: Error) => {
      if (flags.json)
        printJson({
          ...(await sessions()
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
  const client = sessions(AbortSignal.any([interruptSignal(), enough.signal]));
  const waits = names.map(
    async (name) => (await client.wait(name, how)).turn === 'waiting' && enough.abort('dialog'),
  );
  await Promise.all(waits.map((each) => each.catch((error: unknown) => enough.abort(error))));
  const all = (await sessions().list()).filter(({ name }) => names.includes(name));
  printResult(
    flags,
    { sessions: all },
    all.flatMap(({ name, dialog }) => (dialog ? renderDialog(name, dialog) : [])),
  );
  if (enough.signal.reason === 'dialog') process.exitCode = AT_DIALOG;
  else enough.signal.throwIfAborted();
}

export async function resend(
  name: string,
  ids: string[],
  flags: Json & { failed?: boolean; since?: string },
): Promise<void> {
  const receipts = await sessions().resend(name, { ...flags, ids });
  printResult(flags, { receipts }, receipts.length > 0 ? receipts.map(describe) : ['No prompt has failed.']);
}

export async function interrupt(name: string, flags: Json & { keepQueue?: boolean }): Promise<void> {
  const result = await sessions().interrupt(name, flags);
  const { turn, agent } = await sessions().status(name);
  if (result.interrupted && turn === 'unknown')
    printWarnings([{ message: `Escape was pressed, but ${agent} does not show whether its turn has ended` }]);
  printResult(flags, result, [
    result.interrupted ? `Interrupted ${name}.` : `${name} had no turn to interrupt.`,
    ...renderDropped(result.dropped),
    ...(result.dropped.length > 0 ? [`\`slipway resend ${name} ID...\` queues them again.`] : []),
  ]);
}

export async function answer(
  name: string,
  choice: string | undefined,
  flags: Json & { text?: string; source?: string },
): Promise<void> {
  const { text } = flags;
  if ((choice === undefined) === (text === undefined))
    throw new UsageError(
      'Give either a choice or --text',
      `\`slipway wait ${name}\` shows what the dialog takes.`,
    );
  const picked = await sessions().answer(name, choice ?? { text: text ?? '' }, {
    source: flags.source ?? 'cli',
    from: callingSession(),
  });
  printResult(flags, { choice: picked }, [`Answered: ${printable(picked)}`]);
  // A first start asks several things in a row, and so may the agent.
  const { dialog } = await sessions().status(name);
  if (dialog && !flags.json) process.stderr.write(`${renderDialog(name, dialog).join('\n')}\n`);
}

export async function compact(name: string | undefined, flags: Json & { followUp?: string }): Promise<void> {
  const session = name ?? process.env.SLIPWAY_SESSION;
  if (!session)
    throw new UsageError(
      'No session is named, and this is not inside one',
      'Write `slipway compact SESSION`.',
    );
  const receipts = await sessions().compact(session, flags);
  printResult(flags, { receipt: receipts.at(-1)?.receipt, receipts }, receipts.map(describe));
}

export async function unqueue(name: string, ids: string[], flags: Json): Promise<void> {
  const dropped = await sessions().unqueue(name, ids.length > 0 ? ids : undefined);
  printResult(flags, { dropped }, renderDropped(dropped));
  const missing = ids.filter((id) => !dropped.some((entry) => entry.id === id));
  if (missing.length > 0)
    throw new CommandError(
      `${missing.join(', ')} is not in the queue of ${name}`,
      `\`slipway queue ls ${name} --receipts\` shows what became of it.`,
    );
}

export async function resume(name: string, flags: Json): Promise<void> {
  const resumed = await sessions().resumeQueue(name);
  printResult(flags, { name, resumed }, [
    resumed ? `The queue of ${name} goes on.` : `${name} was not held.`,
  ]);
}

export function drain(name: string): Promise<void> {
  return sessions().drain(name);
}

function describe({ id, receipt, reason, hint }: Receipt): string {
  if (receipt === 'failed' || receipt === 'unconfirmed') process.exitCode = 1;
  return `${receipt}${receipt === 'queued' ? ` as ${id}` : ''}${reason ? `: ${printable(joinHint({ message: reason, hint }))}` : ''}`;
}
