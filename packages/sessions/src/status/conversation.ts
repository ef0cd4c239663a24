import { existsSync } from 'node:fs';
import { advise } from '@slipway/errors';
import { lastAttempt, type Prompt } from '@slipway/prompt-queue';
import {
  isOwnCursor,
  observeSession,
  redactorFor,
  reveal,
  signCursor,
  type Context,
  type ConversationOptions,
  type ConversationPart as Part,
  type ScreenOptions,
} from '@slipway/session-core';
import { loadRecord, SessionError, type SessionRecord } from '@slipway/session-store';
import { readBefore, readEnd, type Batch, type Cursor, type TranscriptEvent } from '@slipway/transcripts';

/** With known secrets hidden, since an agent may print one. */
export async function readConversation(
  context: Context,
  name: string,
  after?: Cursor,
  options: ConversationOptions = {},
): Promise<Part> {
  const record = options.quick
    ? await loadRecord(context, name)
    : (await observeSession(context, name)).record;
  const part = await readPart(context, record, after, options);
  const batch = part.cursor ? { ...part, cursor: await signCursor(context, record, part.cursor) } : part;
  if (batch.events.length === 0) return batch;
  if (!options.reveal) return { ...batch, events: (await redactorFor(context, record)).events(batch.events) };

  const events = [];
  for (const event of batch.events)
    events.push('text' in event ? { ...event, text: await reveal(context, record, event.text) } : event);
  return { ...batch, events };
}

async function readPart(
  context: Context,
  record: SessionRecord,
  after: Cursor | undefined,
  options: ConversationOptions,
): Promise<Part> {
  const transport = context.transportOf(record);
  if (!transport.capabilities(record).conversation)
    throw new SessionError(
      'NO_TRANSCRIPT',
      `Slipway cannot read the conversation of ${record.agent}`,
      'Its screen can be read instead.',
    );
  const { conversationId: id = record.conversation?.id } = options;
  const { file, agent } =
    id === record.conversation?.id
      ? { file: transport.findConversationFile(record), agent: record.agent }
      : findEarlierFile(context, record, id);
  const writer = await asWrittenBy(context, record, agent);
  const read = (from: Cursor): Promise<Batch> => transport.readEvents(writer, from, options);
  const { before } = options;
  // Only of this session's own transcript, since the cursor may come from anywhere.
  if (before)
    return before.file === file
      ? readBefore(read, before, options.tailBytes ?? Infinity)
      : { events: [], more: false };
  // After /clear, the old file is read to its end first. Any other is left, as if it were gone.
  if (after && after.file !== file && (await isOwnCursor(context, record, after))) {
    const rest = await read(after);
    if (!file) return rest;
    if (rest.events.length > 0 || rest.more) return { ...rest, more: true };
  }
  if (!file) return { events: [], more: false };
  // A conversation that has moved to another account is a copy, in which the cursor's mark still holds.
  if (after) return read(after.file === file || after.mark ? { ...after, file } : { file, offset: 0 });

  return readEnd(read, file, options);
}

function findEarlierFile(
  context: Context,
  { name, createdAt }: SessionRecord,
  id?: string,
): { file: string; agent?: string } {
  for (const { key, turn, transcript } of context.history.readBackwards(name, /"transcript"/))
    if (
      transcript &&
      turn?.conversationId === id &&
      key.startsWith(`${createdAt} `) &&
      existsSync(transcript)
    )
      return { file: transcript, agent: turn?.agent };
  throw new SessionError(
    'INVALID_INPUT',
    `${name} has no conversation with the id ${id}, or its file has been deleted`,
    advise`${{ action: 'show-history' }} gives the id of each turn's conversation.`,
  );
}

/** For a transcript from before a move, which may have another agent's format. */
async function asWrittenBy(
  context: Context,
  record: SessionRecord,
  agent = record.agent,
): Promise<SessionRecord> {
  const family =
    agent === record.agent
      ? undefined
      : (await context.sharedResolver())?.catalog.agents.find(({ id }) => id === agent)?.family;
  return family && record.driver ? { ...record, driver: { ...record.driver, family } } : record;
}

/** What the conversation has of a prompt's latest attempt. It is not redacted. */
export async function readTurnTexts(
  context: Context,
  record: SessionRecord,
  prompt: Prompt,
  { withPrompt = false }: { readonly withPrompt?: boolean } = {},
): Promise<{ prompt?: string; reply: string }> {
  const { after, startOffset = after?.offset ?? 0, endOffset, agent } = lastAttempt(prompt) ?? {};
  const end =
    prompt.phase === 'running'
      ? Infinity
      : prompt.phase === 'done' || prompt.phase === 'checking'
        ? endOffset
        : undefined;
  if (!after || end === undefined) return { reply: '' };
  const events: TranscriptEvent[] = [];
  const from = { file: after.file, offset: withPrompt ? after.offset : startOffset };
  for (let [cursor, more]: [Cursor, boolean] = [from, true]; more && cursor.offset < end;) {
    const batch = await context
      .transportOf(record)
      .readEvents(await asWrittenBy(context, record, agent), cursor);
    events.push(
      ...batch.events.filter(({ type, offset }) => type !== 'tool' && offset >= startOffset && offset <= end),
    );
    ({ cursor, more } = batch);
  }
  const [first] = events;
  const reply = events.flatMap((event) =>
    event.type === 'text' ? [event.continues ? '' : '\n\n', event.text] : [],
  );
  return {
    prompt: first?.type === 'prompt' || first?.type === 'command' ? first.text : undefined,
    reply: reply.slice(1).join(''),
  };
}

export async function readScreen(
  context: Context,
  name: string,
  options: ScreenOptions = {},
): Promise<string> {
  const observation = await observeSession(context, name);
  const text = await context.transportOf(observation.record).readDisplay(observation, options.history ?? 0);
  return options.reveal ? text : (await redactorFor(context, observation.record)).text(text);
}
