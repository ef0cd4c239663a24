// The shapes in which a secret can show up in a text.
import { SHORTEST_SECRET } from './classify.js';

export interface Form {
  /** Without gaps. */
  readonly text: string;
  /** It is only a piece, so the rest of the word in which it stands is hidden too. */
  readonly isPiece: boolean;
}

/** What wrapping puts into a value: line ends, indents, and the sides of a frame. */
export const GAPS: RegExp = /[\s\u2502\u2503\u2551\u258c\u23bf]+/g;

const ANY_GAP = new RegExp(GAPS.source);

/** `GAPS` for one character, and quick for ASCII. */
export const isGap = (code: number): boolean =>
  code <= 32 ? code === 32 || (code >= 9 && code <= 13) : code >= 0xa0 && isWideGap(code);

// 0 for a character that has not been met yet.
const wideGaps = new Int8Array(2 ** 16);
const isWideGap = (code: number): boolean =>
  (wideGaps[code] ||= ANY_GAP.test(String.fromCharCode(code)) ? 1 : -1) === 1;

// A fingerprint of a shorter piece could be guessed by trying them all.
export const PIECE_CHARS = 20;
const PIECE = new RegExp(`.{${PIECE_CHARS}}`, 'g');
const KEY = /^[\w+/=.-]{21,}$/;
const LONG_KEY = /^.{40,400}$/;
const NEEDS_NO_ESCAPE = /^[\w.-]+$/;
const URL_PASSWORD = /^[\w+:-]+:\/\/[^\s/:@]*:([^\s/?#]+)@/;
// What is left of a shorter value, without the bytes at its ends, could be in any base64.
const SHORTEST_SHIFTED = 16;

export function formsOf(secret: string): Form[] {
  if (secret.length < SHORTEST_SECRET) return [];
  const bytes = Buffer.from(secret);
  const wholes = NEEDS_NO_ESCAPE.test(secret)
    ? [secret]
    : [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(bytes.toString()),
        ...secret.split('\n'),
        URL_PASSWORD.exec(secret)?.[1] ?? '',
      ].map((text) => text.replace(GAPS, ''));
  const pieces = [
    ...(bytes.length < SHORTEST_SHIFTED ? [0] : [0, 1, 2]).map((skipped) => encodeGroups(bytes, skipped)),
    ...(KEY.test(secret) ? cutIntoPieces(secret) : []),
  ];
  const describe = (texts: string[], isPiece: boolean): Form[] =>
    [...new Set(texts)].filter((text) => text.length >= SHORTEST_SECRET).map((text) => ({ text, isPiece }));
  return [...describe(wholes, false), ...describe(pieces, true)];
}

/** Base64 takes three bytes at a time, so a value's ends depend on what is around it, such as `user:` or the line end of `echo`. */
function encodeGroups(bytes: Buffer, from: number): string {
  return bytes.toString('base64', from, bytes.length - ((bytes.length - from) % 3));
}

function cutIntoPieces(key: string): string[] {
  // For a key that was cut off, or that has another column's text between its lines.
  const pieces = LONG_KEY.test(key) ? (key.match(PIECE) ?? []) : [];
  // Claude Code shows this much of a key's end when it asks whether to use it.
  return [...pieces, key.slice(-PIECE_CHARS)].filter((piece) => /\d|[a-z][A-Z]/.test(piece));
}

/** A 16-bit hash of the six characters from `at`, which rules out nearly every place in a text at little cost. */
export function hintAt(text: string, at: number): number {
  let hash = 0;
  for (let index = at; index < at + SHORTEST_SECRET; index++) hash = rollHint(hash, text.charCodeAt(index));
  return foldHint(hash);
}

/** Each step shifts by five bits and thirty are kept, so only the last six characters count. */
export const rollHint = (hash: number, code: number): number => ((hash << 5) ^ code) & 0x3fff_ffff;
export const foldHint = (hash: number): number => Math.imul(hash, 0x9e37_79b1) >>> 16;
