// Secrets that nobody has told us of. A false hit could hide what a command does from whoever is asked to approve it,
// so a shape hides no readable name and none of a shell's operators.
import type { Span } from './find.js';
import { beginsWord, isAllReadable, looksGenerated } from './words.js';

interface Shape {
  /** What comes just before it, or begins it. Each has three characters or more. */
  readonly signs: readonly string[];
  /** What follows the sign. It is sticky. */
  readonly rest: RegExp;
  /** The sign may be the end of a word, as in `PGPASSWORD=`. */
  readonly mayEndWord?: boolean;
  find(text: string, places: Places): Span[];
}

/** Where the sign begins, where the rest begins, and where that ends. */
type Places = readonly [sign: number, start: number, end: number];

const PLACEHOLDER =
  /^(?:[A-Z]+(?:_[A-Z]+)*|\W+|%\w|(.)\1+|[[{<].*[\]}>])$|(?:^|[-_])(?:[Yy]our|YOUR|here$|placeholder)/;
const isPlaceholder = (text: string): boolean =>
  PLACEHOLDER.test(text) && !looksGenerated(text.replace(/\W/g, '-'));
const lookBack = (text: string, at: number): string => text.slice(Math.max(0, at - 60), at);

const SLACK_PREFIXES = 'abcdeoprs'.split('').map((kind) => `xox${kind}-`);

const SHAPES: readonly Shape[] = [
  {
    signs: 'sk- ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- xapp- AIza xai- pypi-'
      .split(' ')
      .concat(SLACK_PREFIXES),
    rest: /[\w-]{12,}/y,
    find: findKey,
  },
  {
    signs: ['sk_live_', 'sk_test_', 'rk_live_', 'rk_test_', 'gsk_', 'hf_', 'npm_'],
    rest: /[A-Za-z\d]{24,}/y,
    find: findKey,
  },
  {
    // A JSON Web Token.
    signs: ['eyJ'],
    rest: /[\w-]{8,1000}\.eyJ[\w-]{8,}(?:\.[\w-]*)?/y,
    find: (_, [start, , end]) => [{ start, end }],
  },
  {
    signs: ['Bearer ', 'bearer ', 'BEARER ', 'ation: token ', 'ation: Token '],
    rest: /[\w.~+/=-]{11,}[\w/=-]/y,
    mayEndWord: true,
    find(text, [, start, end]) {
      const token = text.slice(start, end);
      // In a header, a token that someone has thought up is one all the same.
      const isChosen =
        /authorization["'\]]*\s*[:=,]\s*["'`]?\w+ $/i.test(lookBack(text, start)) &&
        /^\w[\w-]*$/.test(token) &&
        /[\d_-]/.test(token) &&
        !isPlaceholder(token);
      return isChosen || looksGenerated(token) ? [{ start, end }] : [];
    },
  },
  {
    signs: ['Basic ', 'basic ', 'BASIC '],
    rest: /[A-Za-z\d+/]{6,}={0,2}/y,
    find(text, [sign, start, end]) {
      const encoded = text.slice(start, end);
      const isLogin =
        encoded.length % 4 === 0 && /^[!-~]*:[ -~]*$/.test(Buffer.from(encoded, 'base64').toString('latin1'));
      const isInHeader = /authorization: $/i.test(lookBack(text, sign));
      return isLogin || (isInHeader && looksGenerated(encoded)) ? [{ start, end }] : [];
    },
  },
  {
    signs: ['://'],
    rest: /[\w.~%+!$*={}<>-]{0,200}:[^\s/@]{1,500}(?:@[\w.~%+!*^-]{0,100}(?=@))*(?=@(?!sha256:))/y,
    mayEndWord: true,
    find(text, [, start, end]) {
      const colon = text.indexOf(':', start);
      return isPortAndMore(text.slice(start, colon), text.slice(colon + 1, end))
        ? []
        : findPassword(text, colon + 1, end);
    },
  },
  {
    // As `env` or a .env file shows it. With spaces around the sign or a dot before the name, it is code.
    signs: ['PASSWORD=', 'PASSWD=', '_PASS=', '--password='],
    rest: /["']?[\w!#%*+,.:=?@^-](?:[\w!#%*+,./:=?@^~-]|\$(?![({])){0,500}/y,
    mayEndWord: true,
    find: (text, [sign, start, end]) =>
      /\.\w*$/.test(lookBack(text, sign)) ||
      /^(?:=|["']?(?:\.|(?:true|false|[01]),?$))/.test(text.slice(start, end))
        ? []
        : findPassword(text, skipQuote(text, start), end),
  },
  {
    signs: ['API_KEY=', 'ACCESS_KEY=', 'SECRET_KEY=', 'PRIVATE_KEY=', 'TOKEN=', 'SECRET='],
    rest: /["']?[\w+/=.-]{16,}/y,
    mayEndWord: true,
    find: (text, [, start, end]) => findGenerated(text, skipQuote(text, start), end),
  },
  {
    signs: ['PRIVATE KEY-----'],
    rest: /(?:[\s\u2502]|\\[nr])+[A-Za-z\d+/]{40}[\w+/=\s\\\u2502]{0,16000}/y,
    find: (text, [, start, end]) =>
      [...text.slice(start, end).matchAll(/(?:\\[nr])*([A-Za-z\d+/=]+)/dg)].flatMap(({ indices }) => {
        const [from = 0, to = 0] = indices?.[1] ?? [];
        return findGenerated(text, start + from, start + to);
      }),
  },
];

// A hash of the last three characters finds every sign in one pass, at half the cost of a regular expression.
const roll = (hash: number, code: number): number => ((hash << 5) ^ code) & 0x7fff;
const SIGNS = new Map<number, (readonly [string, Shape])[]>();
const endsSign = new Uint8Array(2 ** 15);
for (const shape of SHAPES)
  for (const sign of shape.signs) {
    const hash = sign.split('').reduce((sum, char) => roll(sum, char.charCodeAt(0)), 0);
    SIGNS.set(hash, [...(SIGNS.get(hash) ?? []), [sign, shape]]);
    endsSign[hash] = 1;
  }

export function findShapes(text: string): Span[] {
  const spans: Span[] = [];
  // What a shape has judged, it does not read again, so that no text takes quadratic time.
  const judgedUntil = new Map<Shape, number>();

  function findAfterSign(hash: number, start: number): void {
    for (const [sign, shape] of SIGNS.get(hash) ?? []) {
      const at = start - sign.length;
      if (!text.endsWith(sign, start) || at < (judgedUntil.get(shape) ?? 0)) continue;
      shape.rest.lastIndex = start;
      if (!(shape.mayEndWord || beginsWord(text, at)) || !shape.rest.test(text)) continue;
      judgedUntil.set(shape, shape.rest.lastIndex);
      for (const span of shape.find(text, [at, start, shape.rest.lastIndex])) spans.push(span);
    }
  }

  for (let index = 0, hash = 0; index < text.length; index++) {
    hash = roll(hash, text.charCodeAt(index));
    if (endsSign[hash] === 1) findAfterSign(hash, index + 1);
  }
  return spans;
}

const skipQuote = (text: string, at: number): number => (/["']/.test(text.charAt(at)) ? at + 1 : at);

function findGenerated(text: string, start: number, end: number): Span[] {
  return looksGenerated(text.slice(start, end)) ? [{ start, end }] : [];
}

// Dashes can cut so short a key into parts that nearly all could be words. So at its exact length, one odd part is enough.
const SHORT_KEY = /^(?=.*[A-Z])(?:glpat-.{20}|sk-.{22}|AIza.{35})$/;
const NEXT_LINE = /[ \u2502]*\r?\n[ \u2502]*([\w-]+)(?![\w=-])/y;

/** With the lines over which a screen has wrapped it. */
function findKey(text: string, [sign, start, end]: Places): Span[] {
  const body = text.slice(start, end);
  if (!looksGenerated(body) && !(SHORT_KEY.test(text.slice(sign, end)) && !isAllReadable(body))) return [];
  const spans = [{ start: sign, end }];
  NEXT_LINE.lastIndex = end;
  for (let line; (line = NEXT_LINE.exec(text)?.[1]) && looksGenerated(line);)
    spans.push({ start: NEXT_LINE.lastIndex - line.length, end: NEXT_LINE.lastIndex });
  return spans;
}

/** As in `localhost:3000?user=a@b.com`, where the `@` is no part of the address. */
function isPortAndMore(user: string, password: string): boolean {
  return (
    /^(?:\d{1,5}|\$\{?\w+\}?)(?:[?#].*=|["'])/.test(password) ||
    (/\.|^localhost$/.test(user) && /^(?:\d{1,5}[,;&|)>\]]|\d{0,5}[?#\\])/.test(password))
  );
}

// An expansion, a substitution, or an operator with the word after it.
const SHELL_SYNTAX =
  /\$\{[^}]*\}?|\$\([^)]*\)?|`[^`]*`?|^\$\w+$|\$[A-Z_]{3,}\b|["']|[;&|<>]+([^;&|<>`"'$]*)/g;
const COMMAND_WORD = /^(?:[a-z][a-z_.-]*\d{0,2})?$/;

/** All of it but what a shell would run or expand. */
function findPassword(text: string, start: number, end: number): Span[] {
  const password = text.slice(start, end);
  if (isPlaceholder(password)) return [];
  const spans: Span[] = [];
  let from = 0;
  const hideUntil = (to: number): void => {
    if (to > from) spans.push({ start: start + from, end: start + to });
  };
  for (const { 0: syntax, 1: word = '', index } of password.matchAll(SHELL_SYNTAX)) {
    hideUntil(index);
    from = index + syntax.length - (COMMAND_WORD.test(word) ? 0 : word.length);
  }
  hideUntil(password.length);
  return spans;
}
