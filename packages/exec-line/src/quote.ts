import { ExecLineError } from './error.js';

export type Dialect = 'posix' | 'fish' | 'csh' | 'nu' | 'powershell';

/**
 * `text` as one literal word. It is always quoted: no bare word is safe from zsh's global aliases.
 * @throws {ExecLineError} if it holds NUL.
 */
export function quote(text: string, dialect: Dialect = 'posix'): string {
  if (text.includes('\0'))
    throw new ExecLineError('INVALID_ARGUMENT', 'A shell word cannot hold a NUL character');
  return DIALECTS[dialect].quote(text);
}

/** A command that runs the program `argv[0]` with exactly the other elements as its arguments. */
export function quoteCommand(argv: readonly string[], dialect: Dialect = 'posix'): string {
  if (argv.length === 0) throw new ExecLineError('INVALID_ARGUMENT', 'A command needs a program');
  return DIALECTS[dialect].call + argv.map((word) => quote(word, dialect)).join(' ');
}

/** A POSIX command for a person to read or paste, with quotes only where a word needs them. */
export function formatCommand(argv: readonly string[]): string {
  return argv.map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : quote(word))).join(' ');
}

const DIALECTS: Record<Dialect, { call: string; quote: (text: string) => string }> = {
  posix: { call: '', quote: (text) => quoteRuns(text, /(')/) },
  fish: { call: '', quote: (text) => `'${text.replace(/['\\]/g, '\\$&')}'` },
  // csh expands `!` and ends the line at a newline even inside quotes; tcsh may read `\` there too.
  csh: { call: '', quote: (text) => quoteRuns(text, /(['!\\])/).replaceAll('\n', '\\\n') },
  nu: {
    call: '^',
    quote: (text) =>
      `"${text.replace(/["\\]/g, '\\$&').replace(/[\x01-\x1f]/g, (char) => `\\u{${char.charCodeAt(0).toString(16)}}`)}"`,
  },
  // PowerShell takes the typographic single quotes for quotes as well.
  powershell: { call: '& ', quote: (text) => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'` },
};

/** Quotes the runs between `special` characters and escapes those. Never `''` inside a word, for zsh's RC_QUOTES. */
function quoteRuns(text: string, special: RegExp): string {
  const parts = text
    .split(special)
    .map((part, index) => (index % 2 === 1 ? `\\${part}` : part && `'${part}'`));
  return parts.join('') || "''";
}
