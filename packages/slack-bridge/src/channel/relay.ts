import { join } from 'node:path';
import type { SlipwayError } from '@slipway/errors';
import { hasCode } from '../error.js';
import { download, safeName } from '../slack/download.js';
import { fileInfo, type Attachment, type Incoming } from '../slack/events.js';
import type { DisplayEvent } from '../status/types.js';
import { decode } from '../text/decode.js';
import { withFix } from '../text/fixes.js';
import { escape } from '../text/mrkdwn.js';
import type { SessionReceipt } from '../types.js';
import { say, show, type Channel } from './channel.js';
import { beginningOf, describeReceipt } from './narrate.js';
import type { ChannelRecord } from './record.js';

type Change = (record: ChannelRecord) => ChannelRecord;
type Of<Kind> = Extract<Incoming, { kind: Kind }>;

const MOST_SENT = 600;
// A full disk or a busy lock may pass, and the same id is safe to send again.
const PASSING = new Set(['WRITE_FAILED', 'LOCK_TIMEOUT']);

/** Acts on one entry of the inbox, and takes it out together with what comes of it. */
export async function relay(channel: Channel, session: string, item: Incoming): Promise<void> {
  const { allow } = channel.bridge;
  let change: Change = (record) => record;
  // The list may have changed since it was stored.
  if (item.kind === 'refused' || !allow.includes(item.user))
    await whisper(
      channel,
      item,
      `You are not allowed to use this agent. Its owner can add ${escape(item.user)} to \`slack.allow\`.`,
    );
  else if (item.kind === 'message') change = await prompt(channel, session, item);
  else if (item.kind === 'click') change = await answer(channel, session, item);
  else change = await stop(channel, session, item);
  channel.actedAt = performance.now();
  await channel.change((record) =>
    change({ ...record, inbox: record.inbox.filter(({ id }) => id !== item.id) }),
  );
}

async function prompt(channel: Channel, session: string, item: Of<'message'>): Promise<Change> {
  const { bridge } = channel;
  const { lines, attachments, complaints } = await saveFiles(channel, item);
  const body = [await decode(item.text, bridge.nameOf), ...lines].filter(Boolean).join('\n');
  const text = `${await bridge.nameOf(item.user)}: ${body}`;
  const [id, root] = [`slack:${channel.id}:${item.id}`, item.thread ?? item.id];
  const excerpt = bridge
    .redact(text)
    .replace(/\s+/g, ' ')
    .replace(/^(.{79}).{2,}/u, '$1…');

  // The name may be missing only because we are stopping.
  bridge.signal.throwIfAborted();
  // First, so that the prompt is known as ours when the transcript shows it.
  await channel.change((record) => ({
    ...(record.display.turn ? record : show(record, { type: 'relayed', ts: root })),
    sent: [...record.sent, beginningOf(text)].slice(-MOST_SENT),
  }));
  const receipt = await bridge.sessions
    .send(session, text, { id, attachments })
    .catch((error: unknown): SessionReceipt => ({ id, receipt: 'failed', reason: reasonOf(channel, error) }));

  return (record) => {
    // The 👀 need not wait for the next look, unless a look has been there already.
    if (receipt.receipt === 'confirmed' && record.sent.includes(beginningOf(text)))
      return show(record, ...complaints, { type: 'began' }, { type: 'turn-observed', turn: 'working' });
    const pasted = receipt.receipt === 'pasted' || undefined;
    const isQueued = receipt.receipt === 'queued';
    // While the agent shows as working, that says it all.
    const words = isQueued && record.display.turn ? [] : describeReceipt(receipt, excerpt, bridge.redact);
    return {
      ...show(record, ...complaints, ...words),
      queued: isQueued || pasted ? [...record.queued, { id, root, excerpt, pasted }] : record.queued,
    };
  };
}

async function saveFiles(
  { bridge, id }: Channel,
  item: Of<'message'>,
): Promise<{ lines: string[]; attachments: string[]; complaints: DisplayEvent[] }> {
  const [lines, attachments]: [string[], string[]] = [[], []];
  const complaints: DisplayEvent[] = [];
  for (const [index, listed] of item.files.entries()) {
    const attachment = await lookUpFile(bridge, listed);
    const name = safeName(attachment.name);
    const file = join(bridge.attachmentFolder, safeName(id), `${item.id}-${index + 1}-${name}`);
    try {
      await download(bridge, attachment, file);
      attachments.push(file);
      if (!bridge.sessions.takesAttachments) lines.push(`Attached file: ${file}`);
    } catch (error) {
      bridge.signal.throwIfAborted();
      lines.push(`(The attachment ${name} could not be saved.)`);
      complaints.push(
        ...say(
          'notice',
          `⚠️ ${name} was not passed on, since ${escape(bridge.redact((error as Error).message))}.`,
        ),
      );
    }
  }
  return { lines, attachments, complaints };
}

/** Slack Connect gives only a file's id. If Slack refuses to say more, the download reports the file as not stored there. */
async function lookUpFile({ call }: Channel['bridge'], listed: Attachment): Promise<Attachment> {
  if (!listed.id) return listed;
  return call('files.info', { file: listed.id }, fileInfo).then(
    ({ file }) => file,
    (error: unknown) => {
      if (hasCode(error, 'SLACK_REFUSED')) return listed;
      throw error;
    },
  );
}

async function stop(channel: Channel, session: string, { user }: Incoming): Promise<Change> {
  const { sessions, nameOf } = channel.bridge;
  const failure = await sessions.interrupt(session).then(
    () => undefined,
    (error: unknown) => reasonOf(channel, error),
  );
  const name = escape(await nameOf(user));
  if (failure !== undefined)
    return (record) => show(record, ...say('notice', `⚠️ ${name} could not stop it: ${escape(failure)}`));
  return (record) => show(record, { type: 'ended' }, ...say('notice', `⏹️ Stopped by ${name}.`));
}

async function answer(channel: Channel, session: string, item: Of<'click'>): Promise<Change> {
  const { sessions, nameOf, redact } = channel.bridge;
  try {
    const { text, choice } = item;
    if (text === undefined && choice === '') throw new Error('Nothing is ticked');
    const label = await sessions.answer(session, text === undefined ? choice : { text }, {
      dialogId: item.dialogId,
    });
    const words = escape(
      `${await nameOf(item.user)} ${text === undefined ? 'chose' : 'answered'} “${redact(label)}”.`,
    );
    return (record) => show(record, ...say('notice', words));
  } catch (error) {
    await whisper(channel, item, `That answer was not taken: ${escape(reasonOf(channel, error))}`);
    return (record) => record;
  }
}

// Once: there is no way to look whether it has arrived, and the prompts behind it should not wait.
async function whisper({ bridge, id }: Channel, { user, thread }: Incoming, text: string): Promise<void> {
  await bridge
    .call('chat.postEphemeral', { channel: id, user, thread_ts: thread, text })
    .catch((error: unknown) => {
      if (hasCode(error, 'SLACK_RATE_LIMITED') || hasCode(error, 'SLACK_AUTH')) throw error;
    });
}

/** Throws what should be tried again. */
function reasonOf({ bridge }: Channel, error: unknown): string {
  bridge.signal.throwIfAborted();
  const { code, message, fix } = error as SlipwayError;
  if (PASSING.has(code)) throw error;
  return withFix(bridge.redact(message), fix);
}
