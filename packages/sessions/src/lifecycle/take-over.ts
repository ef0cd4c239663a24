// A session that begins in a conversation from outside Slipway.
import { resolve } from 'node:path';
import { advise } from '@slipway/errors';
import type { Context } from '@slipway/session-core';
import { findRecord, listNames, SessionError, type SessionRecord } from '@slipway/session-store';
import type { Preparation } from './launch.js';

export function noSuchConversation({ agent, cwd, adoptedConversation: id }: SessionRecord): SessionError {
  return new SessionError(
    'INVALID_INPUT',
    `${agent} has no conversation ${id} that it can resume in ${cwd}`,
    'Check the id, the folder and the account.',
  );
}

/** Two agents in one conversation would spoil its transcript. Over ACP, only the start shows whether the agent has it. */
export async function refuseUnlessResumable(
  context: Context,
  record: SessionRecord,
  { plan }: Preparation,
): Promise<void> {
  const { adoptedConversation: id, transport, cwd } = record;
  if (id === undefined) return;
  if (!/^\w[\w.:-]*$/.test(id)) throw noSuchConversation(record);
  for (const name of await listNames(context))
    if ((await findRecord(context, name).catch(() => undefined))?.conversation?.id === id)
      throw new SessionError('SESSION_EXISTS', `The conversation ${id} belongs to the session ${name}`, {
        action: 'restart-session',
        session: name,
      });
  if (transport) return;
  const driver = plan.resolution.agent?.terminal;
  if (!driver)
    throw new SessionError(
      'UNSUPPORTED',
      `In a terminal, Slipway cannot resume a conversation of ${record.agent}`,
      advise`Use ${{ action: 'set-option', option: 'acp' }}.`,
    );
  const file = driver.findTranscript?.(resolve(cwd, driver.configFolder(plan.env)), id);
  if (!file || driver.isResumable?.(file) === false) throw noSuchConversation(record);
}
