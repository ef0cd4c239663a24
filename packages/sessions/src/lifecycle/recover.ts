// Carries out the reducer's remedies. Not under the session's lock, since a value command may take minutes.
import { resolve } from 'node:path';
import { eventEntry } from '@slipway/history';
import { isHolding, type Remedy } from '@slipway/prompt-queue';
import { copyConversation, recordFor, shareCommands, writeRecap } from '@slipway/recovery';
import {
  describeRun,
  noteEvents,
  readCredential,
  redactorFor,
  updateQueue,
  type Context,
} from '@slipway/session-core';
import { findRecord, loadRecord, readActiveQueue, type SessionRecord } from '@slipway/session-store';
import { findOwnTranscript, type Observation } from '@slipway/transports';
import { readConversation } from '../status/conversation.js';
import type { Preparation } from './launch.js';
import { isBetweenTurns } from './refresh.js';
import { relaunch } from './restore.js';

// Another session has probably met the same expiry if it ran the command this recently.
const SHARED_MS = 15_000;
const RECAP_BYTES = 1024 * 1024;

export function applyRemedy(
  context: Context,
  record: SessionRecord,
  remedy: Exclude<Remedy, { type: 'reload' }>,
): Promise<void> {
  return remedy.type === 'renew' ? renew(context, record) : move(context, record, remedy);
}

/** Works out the environment again, and restarts the agent if it would sign in otherwise. */
async function renew(context: Context, record: SessionRecord): Promise<void> {
  const { name, cwd, credential, startedAt } = record;
  const { lookedAt = 0 } = (await readActiveQueue(context, name)).renewal ?? {};
  const runCommand = shareCommands({
    folder: context.home.run,
    cwd,
    credentialId: credential?.id,
    notBefore: lookedAt > startedAt ? lookedAt : Math.max(startedAt, Date.now() - SHARED_MS),
    signal: context.options.signal,
  });
  let isRenewed = false;
  try {
    const resolver = await context.resolver(cwd, { shellCache: undefined, runCommand });
    const { agent, env } = recordFor(resolver.catalog, record);
    const resolution = await resolver.resolve({
      agent,
      session: { name, env },
      unattended: true,
      git: false,
    });
    // A shell that gave no answer has lost the credential, and not changed it.
    if (resolution.shell?.failure) throw new Error(resolution.shell.failure.message);
    if ((await readCredential(context, resolution, resolver)).stamp !== credential?.stamp) {
      const isDue = (now: Observation): boolean => isStill(record, now) && isBetweenTurns(now);
      const note = `${name} was started again, with a new credential`;
      isRenewed = (await relaunch(context, record, isDue, {}, { resolver, note, isOwnRemedy: true }))
        .launched;
      if (!isRenewed) return;
    }
  } catch (error) {
    await noteFailure(context, record, 'its credential could not be renewed', error);
  }
  await updateQueue(context, record, { type: 'looked', run: describeRun(context, record), isRenewed });
}

async function move(
  context: Context,
  record: SessionRecord,
  { agent, isFresh }: Extract<Remedy, { type: 'move' }>,
): Promise<void> {
  const { name, conversation, preferredAgent: first = record.agent } = record;
  const run = describeRun(context, record);
  const { events } = await readConversation(context, name, undefined, { tailBytes: RECAP_BYTES }).catch(
    () => ({ events: [] }),
  );
  const recap = writeRecap(events, [
    context.home.launcher,
    'logs',
    name,
    '--conversation',
    conversation?.id ?? '',
  ]);
  const { state } = await updateQueue(context, record, {
    type: 'moving',
    run,
    agent,
    conversationId: conversation?.id,
    recap,
  });
  const why = isHolding(state.hold) ? ` (${state.hold.cause}: ${state.hold.message})` : '';
  const note = isFresh
    ? `${name} has begun a new conversation, since ${agent} could not go on with the one that was moved`
    : `${name} has moved from ${record.agent} ${agent === first ? 'back ' : ''}to ${agent}${why}`;

  /** Says whether the agent was replaced. */
  async function start(
    to: string,
    carry: (prepared: Preparation) => Promise<SessionRecord['conversation']>,
  ): Promise<boolean> {
    const current = await loadRecord(context, name);
    const isDue = (now: Observation): boolean =>
      now.record.startedAt === current.startedAt && (isBetweenTurns(now) || now.state === 'starting');
    const fields = {
      agent: to,
      preferredAgent: to === first ? undefined : first,
      ignoresConversationArgs: true,
    };
    const more = { note: false, isOwnRemedy: true, carry } as const;
    const { launched, session } = await relaunch(context, record, isDue, fields, more);
    if (launched && session.state === 'exited')
      throw new Error(session.exit?.lastLines.at(-1) ?? 'it exited at once');
    return launched;
  }
  const wasReplaced = async (): Promise<boolean> =>
    (await loadRecord(context, name)).startedAt !== record.startedAt;
  const startFresh = (): Promise<boolean> => start(agent, async () => undefined);
  try {
    const isMoved = isFresh
      ? await startFresh()
      : await start(agent, (prepared) => carryConversation(record, prepared)).catch(async (error: unknown) =>
          (await wasReplaced()) ? startFresh() : Promise.reject(error),
        );
    if (isMoved) await noteEvents(context, record, [eventEntry(name, 'moved', note)]);
  } catch (error) {
    await noteFailure(context, record, `it could not move to ${agent}`, error);
    await updateQueue(context, record, { type: 'not-moved', run, agent });
    if (await wasReplaced()) await start(record.agent, async () => conversation).catch(() => {});
  }
}

/** Only another account of the same agent can read it. */
async function carryConversation(
  record: SessionRecord,
  { plan }: Preparation,
): Promise<SessionRecord['conversation']> {
  const [{ conversation, driver }, file] = [record, findOwnTranscript(record)];
  const { family, terminal } = plan.resolution.agent ?? {};
  if (!conversation || conversation.cleared || !file || !terminal || !driver || driver.family !== family)
    return undefined;
  const folder = resolve(record.cwd, terminal.configFolder(plan.env));
  const copy = await copyConversation({ id: conversation.id, file }, driver.configFolder, folder).catch(
    () => undefined,
  );
  return copy === undefined ? undefined : { id: conversation.id, file: conversation.file && copy };
}

const isStill = ({ startedAt }: SessionRecord, now: Observation): boolean =>
  now.record.startedAt === startedAt && now.isAlive;

async function noteFailure(
  context: Context,
  record: SessionRecord,
  what: string,
  error: unknown,
): Promise<void> {
  context.options.signal?.throwIfAborted();
  const now = await findRecord(context, record.name);
  if (now?.createdAt !== record.createdAt || now.desired === 'stopped') return;
  const message = `${record.name} has a problem, since ${what}: ${(await redactorFor(context, now)).text((error as Error).message)}`;
  // Once for each run, however often it is tried.
  await noteEvents(context, record, [
    eventEntry(record.name, 'blocked', message, Date.now(), `${what} ${record.startedAt}`),
  ]);
}
