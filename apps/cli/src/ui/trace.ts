import { readFileSync } from 'node:fs';
import type { Origin, Place, VariableTrace } from '@slipway/launch';
import { oneLine, paint } from './style.js';
import { columns } from './table.js';

export const placeText = ({ file, line }: Partial<Place> = {}): string =>
  file ? oneLine(line ? `${file}:${line}` : file) : '';

/** A line may hold a value, so its text is shown only with `reveal`. */
export function renderTrace(name: string, trace: VariableTrace, reveal?: boolean): string[] {
  const { origins, why, differs, shell } = trace;
  const heading =
    trace.method === 'trace'
      ? `In the start-up files of ${shell}:`
      : `Not traced, since ${trace.reason}. A search of its files finds these lines, which may not have run:`;
  const rows = columns(origins.map((origin) => [origin.action, placeText(origin), viaText(origin)]));
  const lines = origins.flatMap((origin, index) => [
    `  ${rows[index]}`,
    ...(reveal ? [paint('dim', `    ${oneLine(readLine(origin))}`)] : []),
  ]);
  const nothing =
    trace.method === 'trace'
      ? `No start-up file of ${shell} sets ${oneLine(name)}.`
      : `Not traced, since ${trace.reason}. A search of its files finds no line that sets it.`;
  return [
    ...(lines.length > 0 ? [heading, ...lines] : why && trace.method === 'trace' ? [] : [nothing]),
    ...(why ? [`${oneLine(why.message)}. ${oneLine(why.hint)}`] : []),
    ...(differs.length > 0
      ? [
          `The traced environment differs from an ordinary one in ${oneLine(differs.join(', '))}, so this may not be the whole story.`,
        ]
      : []),
  ];
}

function viaText({ via }: Origin): string {
  return via.length > 0 ? paint('dim', `via ${via.map(placeText).join(' > ')}`) : '';
}

function readLine({ file, line }: Place): string {
  try {
    return readFileSync(file, 'utf8').split('\n')[line - 1]?.trim() ?? '';
  } catch {
    return '';
  }
}
