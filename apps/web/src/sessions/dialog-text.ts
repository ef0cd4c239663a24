const FRAME = /^\s*[╭╰─╌┌└]+[╮╯┐┘]?\s*$/;
const KEY_HINT = /^(press )?(enter|esc|tab|↑\S*)\b[^;&|]* to [a-z][^;&|]*$/i;

/** A dialog's text without what the card's buttons say: its frame, and the choices and hints of keys at its end. */
export function toCardLines(text: string, choices: readonly string[]): string[] {
  const lines = text.split('\n').filter((line) => !FRAME.test(line));
  const isSpare = (line: string): boolean =>
    line === '' || KEY_HINT.test(line) || choices.includes(line.replace(/^[❯›>●○]?\s*(\d+\.\s+)?/, ''));
  return lines.slice(0, lines.findLastIndex((line) => !isSpare(line.trim())) + 1);
}
