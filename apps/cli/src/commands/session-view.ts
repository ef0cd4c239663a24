import { runInForeground } from '@slipway/launch';
import { readOverrides } from '../context.js';
import { exitLike, UsageError } from '../exit.js';
import type { LaunchFlags } from '../program/options.js';
import { sessions } from '../sessions.js';
import { printResult, printWarnings } from '../ui/output.js';
import { age, excerpt } from '../ui/session.js';
import { oneLine } from '../ui/style.js';
import { table } from '../ui/table.js';

type Json = { json?: boolean };

export async function queue(only: string | undefined, flags: Json & { receipts?: boolean }): Promise<void> {
  const client = sessions();
  const names =
    only === undefined
      ? (await client.list({ quick: true }))
          .filter(({ agent, problem }) => agent && problem?.code !== 'CORRUPT')
          .map(({ name }) => name)
      : [only];
  const collect = async <T>(read: (name: string) => Promise<T[]>): Promise<(T & { session: string })[]> =>
    (
      await Promise.all(
        names.map(async (session) => (await read(session)).map((item) => ({ session, ...item }))),
      )
    ).flat();

  if (flags.receipts) {
    const receipts = await collect(client.receipts);
    const rows = receipts.map(({ session, id, at, source = '', receipt, reason = '' }) => [
      session,
      oneLine(id),
      age(at),
      oneLine(source),
      receipt,
      oneLine(reason),
    ]);
    return printResult(
      flags,
      { receipts },
      table(['SESSION', 'ID', 'AGE', 'FROM', 'RECEIPT', 'REASON'], rows),
    );
  }
  const entries = await collect(client.queue);
  const rows = entries.map(({ session, id, queuedAt, expiresAt, text }) => [
    session,
    oneLine(id),
    age(queuedAt),
    expiresAt ? `in ${age(expiresAt)}` : '',
    excerpt(text),
  ]);
  printResult(flags, { queue: entries }, table(['SESSION', 'ID', 'AGE', 'EXPIRES', 'PROMPT'], rows));
}

export async function attach(name: string): Promise<void> {
  const plan = await sessions().planAttach(name);
  if (!process.stdin.isTTY)
    throw new UsageError('attach needs a terminal', `\`slipway logs ${name} --screen\` prints the screen.`);
  process.stderr.write(`Attaching to ${name}. To leave it running, press Ctrl-b and then d.\n`);
  exitLike(await runInForeground(plan));
}

export async function shell(name: string, flags: LaunchFlags): Promise<void> {
  const plan = await sessions().planShell(name, { cwd: flags.cwd, overrides: readOverrides(flags) });
  printWarnings(plan.warnings);
  exitLike(await runInForeground(plan));
}
