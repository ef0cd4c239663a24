// Pure: what a session does, as what to say of it.
import { TICKED } from '../slack/controls.js';
import type { DisplayEvent } from '../status/types.js';
import { withFix } from '../text/fixes.js';
import { codeBlock, escape, toMrkdwn } from '../text/mrkdwn.js';
import type { SessionEvent, SessionReceipt, SessionView } from '../types.js';
import { say, show } from './channel.js';
import type { ChannelRecord } from './record.js';

type Redact = (text: string) => string;

// Slack's limits for an actions block.
const MOST_BUTTONS = 25;
const MOST_LABEL = 75;
const MOST_DIALOG_CHARS = 12_000;
const MOST_MESSAGE_CHARS = 10_000;

/** By which a prompt is recognised, whatever the agent has done to its spaces and symbols. */
export function beginningOf(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, 200);
}

export function narrateEvent(
  record: ChannelRecord,
  { type, text = '', name = '', continues }: SessionEvent,
  redact: Redact,
): ChannelRecord {
  const began = { type: 'began' } as const;
  switch (type) {
    case 'prompt': {
      // A hand-over may stand before our words, and attachments after them.
      const own =
        text
          .split('The request:\n')
          .at(-1)
          ?.replace(/\[Image[^\]]*\]|\sAttached file:.*/gs, '') ?? '';
      const at = record.sent.findIndex((sent) => sent === beginningOf(text) || sent === beginningOf(own));
      if (at !== -1) return { ...show(record, began), sent: record.sent.toSpliced(at, 1) };
      const quote = escape(shorten(redact(text), 500)).replace(/^/gm, '&gt; ');
      return show(record, began, ...say('reply', `_A prompt from outside Slack:_\n${quote}`));
    }
    case 'text':
      return narrateMessage(show(record, began), redact(text), continues);
    case 'tool': {
      const summary = shorten(
        redact(text)
          .replace(/[\s`]+/g, ' ')
          .trim(),
        300,
      );
      return show(record, began, ...say('tool', escape(summary ? `*${name}* \`${summary}\`` : `*${name}*`)));
    }
    case 'notice':
      return show(record, ...say('notice', escape(redact(text))));
    case 'turn-began':
      return show(record, began);
    case 'error':
    case 'blocked':
    case 'skipped':
      return show(record, ...say('notice', `⚠️ ${escape(redact(text))}`));
    case 'turn-ended':
    case 'interrupted':
      return show(record, { type: 'ended' });
    default:
      return record;
  }
}

/** Its beginning, and where the rest is. */
function narrateMessage(record: ChannelRecord, text: string, continues?: boolean): ChannelRecord {
  const before = continues ? (record.messageChars ?? 0) : 0;
  const room = MOST_MESSAGE_CHARS - before;
  const next = { ...record, messageChars: before + text.length };
  if (room < 0) return next;
  const pointer = `_This reply is too long for Slack. The rest is in the logs of ${escape(record.session ?? 'its session')}, and on Slipway's page._`;
  const shown = toMrkdwn(shorten(text, room));
  return show(next, ...say('reply', text.length > room ? `${shown}\n\n${pointer}` : shown));
}

/** Dialogs, crashes and restarts, each once. */
export function narrateView(
  record: ChannelRecord,
  name: string,
  view: SessionView | undefined,
  redact: Redact,
): ChannelRecord {
  const { notified } = record;
  const notice = (text: string): DisplayEvent[] => say('notice', escape(redact(text)));
  const trouble = findTrouble(name, view);
  const run = view?.state === 'running' ? view.startedAt : notified.run;
  const events: DisplayEvent[] = [{ type: 'turn-observed', turn: view?.turn ?? 'unknown' }];

  const isNewRun = run !== notified.run && (notified.run ?? notified.trouble) !== undefined;
  const agent = (view?.state === 'running' && view.agent) || notified.agent;
  if (agent !== (notified.agent ?? agent))
    events.push(...notice(`🔀 ${name} has moved from ${notified.agent} to ${agent}.`));
  // A restart can be over between two looks.
  else if (isNewRun)
    events.push(
      ...notice(
        view?.restarts && !notified.trouble
          ? `⚠️ ${name} crashed, and was restarted.`
          : `${name} is running again.`,
      ),
    );
  if (trouble && trouble !== notified.trouble)
    events.push(...notice(`⚠️ ${withFix(trouble, view?.problem?.fix)}`));
  if (view?.dialog && view.dialog.id !== notified.dialog)
    events.push(...describeDialog(name, view.dialog, redact));

  const held = view && !view.problem ? view.held?.since : notified.held;
  if (held !== notified.held)
    events.push(
      ...(view?.held
        ? describeHold(name, view.held, redact)
        : notice(`${name} is no longer held, and goes on.`)),
    );

  const isSettled = view?.state === 'running';
  return {
    ...show(record, ...events),
    notified: {
      run,
      agent,
      held,
      trouble: trouble ?? (isSettled ? undefined : notified.trouble),
      dialog: view?.dialog?.id ?? notified.dialog,
    },
  };
}

/** Nothing for a prompt that has arrived. */
export function describeReceipt(
  { receipt, reason, fix }: SessionReceipt,
  excerpt: string,
  redact: Redact,
): DisplayEvent[] {
  const words = {
    failed: '⚠️ Not delivered',
    unconfirmed: '⚠️ Perhaps not delivered, and not sent again',
    queued: 'Queued',
    confirmed: undefined,
    pasted: undefined,
  }[receipt];
  return words
    ? say(
        'notice',
        `${words}${reason ? `: ${escape(withFix(redact(reason), fix))}` : ''}\n&gt; ${escape(excerpt)}`,
      )
    : [];
}

function describeHold(
  name: string,
  { cause, nextTryAt, message }: NonNullable<SessionView['held']>,
  redact: Redact,
): DisplayEvent[] {
  // Slack shows such a date in each reader's own time zone.
  const when =
    nextTryAt &&
    `<!date^${Math.ceil(Date.parse(nextTryAt) / 1000)}^{date_short_pretty} at {time_secs}|${nextTryAt}>`;
  const next = when
    ? `It tries again ${when}, and goes on once that works.`
    : 'It goes on when someone has mended that and restarted it.';
  return say(
    'notice',
    `⏸️ ${escape(redact(`${name} is held (${cause})${message ? `: ${message}` : ''}`))}\nNew messages are queued. ${next}`,
  );
}

function findTrouble(name: string, view?: SessionView): string | undefined {
  if (!view) return `There is no session called ${name}.`;
  const { state, exit, problem } = view;
  if (problem && state === 'running') return `${name} has a problem: ${problem.message}`;
  if (problem)
    return `${name} is ${state === 'unknown' ? 'out of sight' : 'not running'}: ${problem.message}`;
  if (view.stalled)
    return exit
      ? `${name} has exited, and prompts wait for it.`
      : `${name} is stalled: its turn has written nothing for 15 minutes.`;
  if (exit)
    return exit.code === 0 || exit.declined
      ? `${name} has exited.`
      : `${name} crashed with ${exit.signal ? `signal ${exit.signal}` : `status ${exit.code}`}.`;
  return state === 'lost' || state === 'stopped' ? `${name} is ${state}.` : undefined;
}

function describeDialog(
  name: string,
  { id, text, choices, accepts = [] }: NonNullable<SessionView['dialog']>,
  redact: Redact,
): DisplayEvent[] {
  const takesSeveral = accepts.includes('choices');
  const buttons = choices.slice(0, MOST_BUTTONS - 1).map((label, index) => ({
    label: shorten(redact(label), MOST_LABEL - 1) || String(index + 1),
    value: `${index + 1} ${id}`,
    as: takesSeveral ? ('tick' as const) : undefined,
  }));
  return say('reply', `*${escape(name)} is waiting for an answer*\n${codeBlock(cutMiddle(redact(text)))}`, [
    ...buttons,
    ...(takesSeveral ? [{ label: 'Submit', value: `${TICKED} ${id}` }] : []),
    { label: 'Esc', value: `esc ${id}` },
    ...(accepts.includes('text')
      ? [{ label: 'Your own answer', value: `text ${id}`, as: 'field' as const }]
      : []),
  ]);
}

function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function cutMiddle(text: string): string {
  const [hidden, half] = [text.length - MOST_DIALOG_CHARS, MOST_DIALOG_CHARS / 2];
  return hidden > 0
    ? `${text.slice(0, half)}\n[${hidden} characters are not shown here. Read them before you allow this.]\n${text.slice(-half)}`
    : text;
}
