import { readEvents, type Batch, type Cursor } from '@slipway/transcripts';
import type { Context } from './context.js';
import { SessionError } from './error.js';
import { driverOf, inspect, notRunning } from './observe.js';
import { hide } from './status.js';

export async function readConversation(
  context: Context,
  name: string,
  after?: Cursor,
): Promise<Omit<Batch, 'cursor'> & { cursor?: Cursor }> {
  const { record } = await inspect(context, await context.tmux(), name);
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
  return file ? readEvents(file, driver.transcript, after) : { events: [], more: false };
}

export async function readScreen(context: Context, name: string, history = 0): Promise<string> {
  const tmux = await context.tmux();
  const seen = await inspect(context, tmux, name);
  if (!seen.pane) throw notRunning(seen);
  return hide(context, (await tmux.capture(seen.pane, { history })).text);
}
