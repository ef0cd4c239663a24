import { join } from 'node:path';
import { reservePorts } from '@slipway/managed-worktrees';
import type { Context } from '@slipway/session-core';
import { findRecord, listNames, type SessionRecord } from '@slipway/session-store';

/** The record, with `SLIPWAY_PORT` among its own variables: the first of its ten ports. */
export async function withPort(context: Context, record: SessionRecord): Promise<SessionRecord> {
  if (record.env.SLIPWAY_PORT !== undefined) return record;
  const portOf = async (name: string): Promise<number> =>
    Number((await findRecord(context, name).catch(() => undefined))?.env.SLIPWAY_PORT);
  const port = await reservePorts(record.name, {
    file: join(context.home.run, 'ports.json'),
    seed: context.home.root,
    listTaken: async () => Promise.all((await listNames(context)).map(portOf)),
  });
  return port === undefined ? record : { ...record, env: { ...record.env, SLIPWAY_PORT: String(port) } };
}
