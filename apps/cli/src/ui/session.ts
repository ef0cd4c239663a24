import {
  describeStall,
  explainHold,
  type Dialog,
  type QueuedPrompt,
  type Receipt,
  type SessionStatus,
  type TranscriptEvent,
  type Turn,
} from '@slipway/sessions';
import { oneLine, paint, printable } from './style.js';

/** A reason and what to do about it, on one line. */
export const joinHint = ({ message, hint }: { message?: string; hint?: string }): string =>
  [message, hint].filter(Boolean).join('. ');

const indent = (text: string): string => printable(text).replace(/^/gm, '    ');

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const age = (time: string): string => duration(Date.now() - Date.parse(time));

export function duration(ms: number): string {
  const seconds = Math.abs(ms) / 1000;
  const [size, unit] = (
    [
      [86_400, 'd'],
      [3600, 'h'],
      [60, 'm'],
    ] as const
  ).find(([least]) => seconds >= least) ?? [1, 's'];
  return `${Math.floor(seconds / size)}${unit}`;
}

export function excerpt(text: string, most = 70): string {
  return oneLine(text.length > most ? `${text.slice(0, most - 1)}…` : text);
}

export function describeOutcome({ outcome, cause }: Partial<Pick<Turn, 'outcome' | 'cause'>>): string {
  return cause ? `${outcome} (${cause})` : (outcome ?? '');
}

export function describeContext({ used, size }: NonNullable<SessionStatus['context']>): string {
  return size ? `${Math.round((100 * used) / size)}%` : `${Math.round(used / 1000)}k`;
}

export function renderDropped(dropped: readonly QueuedPrompt[]): string[] {
  return dropped.map(({ id, text }) => `Dropped ${id}: ${excerpt(text)}`);
}

const ANSWER_FORMS = { choice: 'CHOICE', choices: '1,2', text: '--text TEXT' };

export function renderDialog(name: string, { text, choices, accepts }: Dialog): string[] {
  const ways = accepts.map((kind) => ANSWER_FORMS[kind]).join('|') || 'enter|esc';
  // A terminal's dialog has its choices in its text.
  const unlisted = choices.every((label) => text.includes(label)) ? [] : choices;
  return [
    `${name} is waiting. Use \`slipway answer ${name} ${ways}\` or \`slipway attach ${name}\`.`,
    indent(text),
    ...unlisted.map((label, index) => indent(`${index + 1}. ${label}`)),
  ];
}

/** What there is to say beyond a session's state. */
export function renderTrouble(session: SessionStatus): string[] {
  const { name, dialog, exit, problem, blocked, held, stalled } = session;
  const remedy = exit
    ? `\`slipway restart ${name}\` goes on`
    : `\`slipway interrupt ${name} --keep-queue\` ends it`;
  return [
    ...(stalled && !dialog ? [`${name} ${describeStall(session)}. ${remedy}.`] : []),
    ...(held ? [printable(joinHint(explainHold(name, held)))] : []),
    ...(dialog ? renderDialog(name, dialog) : []),
    ...(exit
      ? [
          exit.declined
            ? `${name} was quit at a start-up dialog.`
            : `${name} ${exit.signal ? `was ended by signal ${exit.signal}` : `exited with status ${exit.code ?? 'unknown'}`}.`,
          ...exit.lastLines.map(indent),
        ]
      : []),
    ...(problem
      ? [
          `${name}${blocked ? ' is blocked on its credential' : ''}: ${printable(problem.message)}`,
          ...(problem.hint ? [indent(problem.hint)] : []),
        ]
      : []),
  ];
}

/** Joins the parts of a message during which the agent paused. */
export function renderEvents(events: readonly TranscriptEvent[]): string[] {
  const lines: string[] = [];
  for (const [index, event] of events.entries()) {
    const isJoined = event.type === 'text' && event.continues && events[index - 1]?.type === 'text';
    lines.push(...(isJoined ? [lines.pop() + printable(event.text)] : renderEvent(event)));
  }
  return lines;
}

function renderEvent(event: TranscriptEvent): string[] {
  switch (event.type) {
    case 'prompt':
    case 'command':
      return [paint('bold', printable(event.text).replace(/^/gm, '> '))];
    case 'text':
      return [printable(event.text)];
    case 'tool':
      return [paint('dim', `  ${oneLine(event.name)}: ${oneLine(event.text)}`)];
    case 'error':
    case 'blocked':
    case 'skipped':
      return [paint('red', `[${event.type}] ${printable(event.text)}`)];
    case 'notice':
      return [paint('dim', `[${printable(event.text)}]`)];
    case 'interrupted':
      return [paint('yellow', '[interrupted]'), ''];
    case 'turn-ended':
      return [''];
    case 'turn-began':
    case 'queued':
      return [];
  }
}

/** Its line. A prompt that may not have arrived also sets the exit status. */
export function reportReceipt({ id, receipt, reason, hint }: Receipt): string {
  if (receipt === 'failed' || receipt === 'unconfirmed') process.exitCode = 1;
  return `${receipt}${receipt === 'queued' ? ` as ${id}` : ''}${reason ? `: ${printable(joinHint({ message: reason, hint }))}` : ''}`;
}
