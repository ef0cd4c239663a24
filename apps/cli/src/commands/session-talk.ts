import { CommandError, UsageError } from '../exit.js';
import { callingSession, sessions } from '../sessions.js';
import { printResult, printWarnings } from '../ui/output.js';
import { renderDialog, renderDropped, reportReceipt } from '../ui/session.js';
import { printable } from '../ui/style.js';

type Json = { json?: boolean };

export async function resend(
  name: string,
  ids: string[],
  flags: Json & { failed?: boolean; since?: string },
): Promise<void> {
  const receipts = await sessions().resend(name, { ...flags, ids });
  printResult(
    flags,
    { receipts },
    receipts.length > 0 ? receipts.map(reportReceipt) : ['No prompt has failed.'],
  );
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
  printResult(flags, { receipt: receipts.at(-1)?.receipt, receipts }, receipts.map(reportReceipt));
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
