import { statSync } from 'node:fs';
import { readEvents, type Batch, type Cursor } from '@slipway/transcripts';
import type { Context } from './context.js';
import { SessionError } from './error.js';
import { driverOf, inspect, notRunning } from './observe.js';
import { loadRecord } from './record.js';

import type { ConversationOptions } from './types.js';

/** With known secrets hidden, since an agent may print one. */
export async function readConversation(
  context: Context,
  name: string,
  after?: Cursor,
  options?: ConversationOptions,
): ReturnType<typeof readBatch> {
  const batch = await readBatch(context, name, after, options);
  if (batch.events.length === 0) return batch;
  const hide = await context.redactor();
  return {
    ...batch,
    events: batch.events.map((event) => ('text' in event ? { ...event, text: hide(event.text) } : event)),
  };
}

async function readBatch(
  context: Context,
  name: string,
  after?: Cursor,
  { quick, tailBytes }: ConversationOptions = {},
): Promise<Omit<Batch, 'cursor'> & { cursor?: Cursor }> {
  const record = quick
    ? await loadRecord(context, name)
    : (await inspect(context, await context.tmux(), name)).record;
  const driver = driverOf(record);
  if (!driver)
    throw new SessionError(
      'NO_TRANSCRIPT',
      `Slipway cannot read the conversation of ${record.agent}`,
      'Its screen can be read instead.',
    );
  const { id, file = id && driver.findTranscript?.(record.driver?.configFolder ?? '', id) } =
    record.conversation ?? {};

  // After /clear, the old file is read to its end first.
  if (after && after.file !== file) {
    const rest = await readEvents(after.file, driver.transcript, after);
    if (!file) return rest;
    if (rest.events.length > 0 || rest.more) return { ...rest, more: true };
  }
  if (!file) return { events: [], more: false };
  // The rest of a line in which this lands is skipped, as any broken record is.
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  return readEvents(
    file,
    driver.transcript,
    after ?? { file, offset: Math.max(0, size - (tailBytes ?? size)) },
  );
}

export async function readScreen(context: Context, name: string, history = 0): Promise<string> {
  const tmux = await context.tmux();
  const seen = await inspect(context, tmux, name);
  if (!seen.pane) throw notRunning(seen);
  return (await context.redactor())((await tmux.capture(seen.pane, { history })).text);
}
