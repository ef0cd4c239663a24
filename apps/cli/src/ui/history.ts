import type { HistoryEvent, Turn } from '@slipway/sessions';
import { formatLocalIso } from '@slipway/time';
import type { OnHost } from './lists.js';
import { describeOutcome, duration, excerpt } from './session.js';
import { describeSpending, summariseTurns } from './spending.js';
import { oneLine, paint, printable } from './style.js';
import { columns } from './table.js';

/** A summary, and then turns and events together, in the order of time. */
export function renderHistory(
  turns: readonly OnHost<Turn>[],
  events: readonly OnHost<HistoryEvent>[],
): string[] {
  const turnLines = columns(turns.map(cellsOf));
  const body = [
    ...turns.map((turn, index) => ({
      at: turn.startedAt,
      lines: [turnLines[index] ?? '', ...detailsOf(turn)],
    })),
    ...events.map((event) => ({ at: event.at, lines: [lineOf(event)] })),
  ]
    .sort((a, b) => a.at.localeCompare(b.at))
    .flatMap(({ lines }) => lines);
  return turns.length > 0 ? [paint('bold', summariseTurns(turns)), ...body] : body;
}

export function renderWholeTurn(turn: Turn): string[] {
  const { text, reply, error, conversationId, check } = turn;
  return [
    ...columns([cellsOf({ ...turn, text: '' })]),
    ...(describeSpending([turn]) ? [paint('dim', describeSpending([turn]))] : []),
    ...(conversationId ? [paint('dim', `In the conversation ${oneLine(conversationId)}`)] : []),
    '',
    printable(text).replace(/^/gm, '> '),
    ...(reply ? ['', printable(reply)] : []),
    ...(error ? ['', paint('red', printable(error))] : []),
    ...(check?.output ? [printable(check.output)] : []),
  ];
}

const INDENT = ' '.repeat(21);

function cellsOf(turn: OnHost<Turn>): string[] {
  const { startedAt, endedAt, session, source, attempts, text } = turn;
  return [
    formatLocalIso(Date.parse(startedAt)),
    ...(turn.host ? [turn.host] : []),
    oneLine(session),
    oneLine(turn.id),
    oneLine(source),
    describeOutcome(turn) + (attempts > 1 ? `, try ${attempts}` : ''),
    endedAt ? duration(Date.parse(endedAt) - Date.parse(startedAt)) : '',
    excerpt(text),
  ];
}

function detailsOf({ reply, error, resetAt, check, denied = [] }: Turn): string[] {
  const reset = resetAt ? ` (until ${formatLocalIso(Date.parse(resetAt))})` : '';
  return [
    ...(reply ? [paint('dim', INDENT + excerpt(reply, 100))] : []),
    ...denied.map(({ request, by }) =>
      paint('yellow', `${INDENT}Denied (by ${oneLine(by)}): ${excerpt(request, 100)}`),
    ),
    ...(check?.passed
      ? [paint('dim', `${INDENT}The check passed${check.tries > 1 ? ` at try ${check.tries}` : ''}`)]
      : []),
    ...(error ? [paint('red', INDENT + oneLine(error) + reset)] : []),
  ];
}

function lineOf({ at, message, host }: OnHost<HistoryEvent>): string {
  return `${formatLocalIso(Date.parse(at))}  ${host ? `${host}  ` : ''}${paint('yellow', oneLine(message.replace(/\s*\n\s*/g, ' ')))}`;
}
