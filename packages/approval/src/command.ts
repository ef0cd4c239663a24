// What a shell command would do, from its syntax tree.
import { basename, isAbsolute } from 'node:path';
import { parse, type Command, type Redirection, type Word, type WordPart } from 'unbash';
import { UNKNOWN, type Action } from './action.js';

const MOST_CHARS = 256 * 1024;
const MOST_DEPTH = 8;
const SHELL = /^(sh|bash|dash|ksh|zsh)$/;
// Not ./bash, which could be anything.
const SYSTEM_SHELL = /^((\/usr(\/local)?|\/opt\/homebrew)?\/bin\/)?(sh|bash|dash|ksh|zsh)$/;
/** These run another program, which a deny rule must see too. */
const WRAPPER =
  /^(builtin|command|doas|env|exec|find|ionice|nice|nohup|setsid|stdbuf|sudo|time|timeout|watch|xargs)$/;
/** They only join commands, or are judged with the command that they belong to. */
const PLAIN_NODES = new Set([
  'Script',
  'Statement',
  'AndOr',
  'Pipeline',
  'Negation',
  'Subshell',
  'BraceGroup',
  'CompoundList',
  'Redirected',
  'Word',
  'Literal',
  'SingleQuoted',
  'DoubleQuoted',
  'Glob',
  'FileDescriptor',
  'HereDocDelimiter',
  'HereDocBody',
]);

/** Every command in it, however deep, and `unknown` for each piece whose effect cannot be told from the text. */
export function readCommand(text: string, depth = 0): Action[] {
  // A shell may read a control character otherwise than the parser does.
  const isOdd = /[^\P{Cc}\n\t]/u.test(text);
  if (text.length > MOST_CHARS || depth > MOST_DEPTH) return [UNKNOWN];
  const actions: Action[] = isOdd ? [UNKNOWN] : [];
  // The parser fills some fields only when they are read, as serialising does.
  JSON.stringify(parse(text), (key, value: unknown) => {
    const { type } = Object(value) as { type?: string };
    if (key === 'errors' && Array.isArray(value) && value.length > 0) actions.push(UNKNOWN);
    if (type === 'Command') actions.push(...readSimpleCommand(value as Command, depth));
    else if (type === 'Redirect' || type === 'HereDoc')
      actions.push(...readRedirection(value as Redirection));
    else if (type !== undefined && !PLAIN_NODES.has(type)) actions.push(UNKNOWN);
    return value;
  });
  return actions;
}

function readSimpleCommand({ name, suffix }: Command, depth: number): Action[] {
  if (!name) return [];
  const words = [name, ...suffix.filter((item) => item.type === 'Word')];
  const values = words.map(({ value }) => value);
  const isExact = words.every(isLiteral) && !hasGlob(name);
  return readWords(values, { isExact, hasGlob: words.some(hasGlob) }, depth);
}

/** A program with its arguments. */
export function readWords(
  words: readonly string[],
  how: { isExact: boolean; hasGlob?: boolean },
  depth = 0,
): Action[] {
  const [program = '', flags = '', script = ''] = words;
  if (how.isExact && !how.hasGlob && words.length === 3 && SYSTEM_SHELL.test(program) && /^-l?c$/.test(flags))
    return readCommand(script, depth + 1);
  return [{ kind: 'run', words, ...how }, ...findWrapped(words, depth)];
}

/** What it would run in turn. That can be denied, and allowing the wrapper does not allow it. */
function findWrapped([program = '', ...args]: readonly string[], depth: number): Action[] {
  const name = basename(program);
  if (depth > MOST_DEPTH) return [UNKNOWN];
  if (name === 'eval') return [UNKNOWN, ...readCommand(args.join(' '), depth + 1)];
  if (SHELL.test(name) && args.some((word) => /^-\w*c/.test(word)))
    return [UNKNOWN, ...args.flatMap((word) => (word.startsWith('-') ? [] : readCommand(word, depth + 1)))];
  if (!WRAPPER.test(name) || (name === 'find' && !args.some((word) => /^-(exec|ok)/.test(word)))) return [];
  // Any of its first arguments may be the program.
  return args.slice(0, 50).flatMap((word, index): Action[] => {
    const rest = args.slice(index);
    return [
      { kind: 'run', words: rest, isExact: false },
      ...(WRAPPER.test(basename(word)) ? [] : findWrapped(rest, depth + 1)),
    ];
  });
}

function readRedirection(redirection: Redirection): Action[] {
  if (redirection.type === 'HereDoc') return redirection.delimiter?.quoted ? [] : [UNKNOWN];
  const { operator, target } = redirection;
  if (!target || !isLiteral(target) || hasGlob(target)) return [UNKNOWN];
  const path = target.value;
  if (path === '/dev/null' || (operator.endsWith('&') && /^(\d+|-)$/.test(path))) return [];
  // An agent's shell may stay in another folder from one command to the next. And bash opens /dev/tcp as a socket.
  const isExact = isAbsolute(path) && !path.startsWith('/dev/');
  return [{ kind: operator === '<' ? 'read' : 'edit', path, isExact }];
}

const isPlain = (part: WordPart): boolean =>
  part.type === 'DoubleQuoted'
    ? part.parts.every(isPlain)
    : ['Literal', 'SingleQuoted', 'Glob'].includes(part.type);

// zsh expands =name to that program's path, and takes $= or $~ for the start of an expansion.
const isLiteral = ({ text, parts = [] }: Word): boolean =>
  !text.startsWith('=') && !/\$[=~^+[]/.test(text) && parts.every(isPlain);

const hasGlob = ({ parts = [] }: Word): boolean => parts.some(({ type }) => type === 'Glob');
