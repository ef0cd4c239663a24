// What one session may do to another.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advise } from '@slipway/errors';
import type { Context } from '@slipway/session-core';
import { findRecord, SessionError } from '@slipway/session-store';
import { withLock } from '@slipway/store';

/** Runs a wait of the session `from` for `target`, unless that would never end. Each wait is an empty file, named for it. */
export async function whileWaiting<T>(
  context: Context,
  from: string | undefined,
  target: string,
  wait: () => Promise<T>,
): Promise<T> {
  if (from === undefined || !(await findRecord(context, from))) return wait();
  const folder = join(context.home.run, 'waits');
  const own = join(folder, [from, target, process.pid, randomUUID()].join('.'));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await withLock(folder, async () => {
    const circle = findWay(listWaits(folder), [from, target]);
    if (!circle) return writeFileSync(own, '', { mode: 0o600 });
    throw new SessionError(
      'INVALID_INPUT',
      from === target
        ? `${from} would wait for itself`
        : `These sessions would wait for one another in a circle: ${circle.join(', ')}`,
      advise`Nothing was sent. Leave out ${{ action: 'set-option', option: 'wait' }}, and end your turn.`,
    );
  });
  return wait().finally(() => rmSync(own, { force: true }));
}

function listWaits(folder: string): string[][] {
  return readdirSync(folder).flatMap((name) => {
    const [waiter = '', target = '', pid] = name.split('.');
    try {
      process.kill(Number(pid), 0);
      return [[waiter, target]];
    } catch {
      rmSync(join(folder, name), { force: true });
      return [];
    }
  });
}

/** The way continued back to its start, if the waits lead there. */
function findWay(waits: readonly string[][], way: readonly string[]): readonly string[] | undefined {
  if (way.at(-1) === way[0]) return way;
  const next = waits.flatMap(([waiter, target = '']) =>
    waiter === way.at(-1) && way.lastIndexOf(target) < 1 ? [target] : [],
  );
  return next.map((target) => findWay(waits, [...way, target])).find(Boolean);
}

/** Otherwise an agent could allow what its own policy would not, by having another do it. */
export async function refuseAnswerOf(
  context: Context,
  from: string | undefined,
  target?: string,
): Promise<void> {
  const record = from === undefined ? undefined : await findRecord(context, from);
  if (!record || (record.mayAnswer && from !== target)) return;
  throw new SessionError(
    'UNSUPPORTED',
    record.mayAnswer
      ? `${from} may not answer its own dialogs`
      : `The session ${from} may not answer dialogs`,
    advise`A person has to answer, unless that session was started with ${{ action: 'set-option', option: 'mayAnswer' }}.`,
  );
}
