import type { Screen } from '@slipway/tmux';

export interface StyledLine {
  readonly plain: string;
  /** The same, with a space for each dim character. */
  readonly bright: string;
  /** The background of each character, as an opaque name. */
  readonly backgrounds: readonly string[];
}

const ESCAPE = /(\x1b\[[\d;:]*m|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[\x0e\x0f])/;

/** A screen that was captured with styles, line by line. A style holds on over a line's end. */
export function readLines({ text }: Screen): StyledLine[] {
  const pen = { isDim: false, background: '' };
  return text.split('\n').map((line) => {
    let [plain, bright] = ['', ''];
    const backgrounds: string[] = [];
    for (const [index, part] of line.split(ESCAPE).entries()) {
      if (index % 2 === 1) {
        if (part.startsWith('\x1b[')) applyStyles(pen, part.slice(2, -1));
        continue;
      }
      plain += part;
      bright += pen.isDim ? ' '.repeat(part.length) : part;
      backgrounds.push(...Array<string>(part.length).fill(pen.background));
    }
    const { length } = plain.trimEnd();
    return { plain: plain.slice(0, length), bright: bright.slice(0, length), backgrounds };
  });
}

function applyStyles(pen: { isDim: boolean; background: string }, codes: string): void {
  for (const [code] of (codes || '0').matchAll(/[345]8;(?:5;\d+|2;\d+;\d+;\d+)|[\d:]+/g)) {
    if (code === '0' || code === '22' || code === '2') pen.isDim = code === '2';
    if (code === '0' || code === '49') pen.background = '';
    else if (/^(4[0-7]$|48|10\d$)/.test(code)) pen.background = code;
  }
}

/** Without all that wrapping, frames and an agent's own tidying may change. */
export function lettersOf(text: string): string {
  return text.normalize('NFC').replace(/[^\p{L}\p{N}]/gu, '');
}
