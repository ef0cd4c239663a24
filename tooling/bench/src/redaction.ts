// What the redactor hides that it should not, in the workspace's node_modules, and what it misses of generated keys.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { addFingerprints, createRedactor } from '@slipway/env-layers';
import { race, type Figure } from './measure.js';

const PACKAGES = fileURLToPath(new URL('../../../node_modules/.pnpm', import.meta.url));
const TEXT_FILE = /\.(?:[cm]?[jt]s|json|md|txt|ya?ml|sh|html|css|svelte)$/;
const MOST_FILE_BYTES = 1024 * 1024;
const WEAK_PASSWORDS = ['postgres', 'password', 'secret', 'example', 'docker', 'changeme', '123456'];
const KEYS_OF_EACH_SHAPE = 300;

function readCorpus(): string[] {
  const files = readdirSync(PACKAGES, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && TEXT_FILE.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((file) => statSync(file).size <= MOST_FILE_BYTES);
  return [...new Set(files.map((file) => readFileSync(file, 'utf8')))];
}

let draws = 0;
/** The same in every run. */
function draw(alphabet: string, length: number): string {
  const bytes = createHash('shake256', { outputLength: length }).update(String(draws++)).digest();
  return Array.from(bytes, (byte) => alphabet.charAt(byte % alphabet.length)).join('');
}

const [DIGITS, LOWER] = ['0123456789', 'abcdefghijklmnopqrstuvwxyz'];
const LETTERS = LOWER + LOWER.toUpperCase();
const digits = (length: number): string => draw(DIGITS, length);
const hex = (length: number): string => draw(`${DIGITS}abcdef`, length);
const base62 = (length: number): string => draw(DIGITS + LETTERS, length);
const base64url = (length: number): string => draw(`${DIGITS}${LETTERS}-_`, length);
const uuid = (): string => [8, 4, 4, 4, 12].map(hex).join('-');
const encode = (text: string): string => Buffer.from(text).toString('base64');

/** Each gives a secret, and what must stand around it for it to be recognised. */
const SHAPES: readonly (() => readonly [secret: string, before?: string, after?: string])[] = [
  () => [`sk-ant-api03-${base64url(93)}AA`],
  () => [`sk-proj-${base64url(156)}`],
  () => [`sk-${base62(48)}`],
  () => [`sk-${hex(32)}`],
  () => [`sk-${base64url(22)}`],
  () => [`sk-or-v1-${hex(64)}`],
  () => [`sk-lf-${uuid()}`],
  () => [`gh${draw('opsur', 1)}_${base62(36)}`],
  () => [`github_pat_${base62(22)}_${base62(59)}`],
  () => [`glpat-${base64url(20)}`],
  () => [`xoxb-${digits(12)}-${digits(13)}-${base62(24)}`],
  () => [`xapp-1-A${digits(10)}-${digits(13)}-${hex(64)}`],
  () => [`AIza${base64url(35)}`],
  () => [`xai-${base62(80)}`],
  () => [`gsk_${base62(52)}`],
  () => [`hf_${draw(LETTERS, 34)}`],
  () => [`npm_${base62(36)}`],
  () => [`pypi-${base64url(150)}`],
  () => [`sk_live_${base62(24)}`],
  () => [`eyJ${base64url(33)}.eyJ${base64url(80)}.${base64url(43)}`],
  () => [hex(32), 'Bearer '],
  () => [uuid(), 'bearer '],
  () => [base64url(43), 'Authorization: Bearer '],
  () => [encode(`bot:${base62(14)}`), 'Authorization: Basic '],
  () => [base62(16), 'postgres://app:', '@db.example.invalid:5432/app'],
  () => [draw(`${LETTERS}${DIGITS}!%*#?^`, 16), 'redis://:', '@cache'],
  () => [draw(`${LETTERS}${DIGITS}+/`, 40), 'AWS_SECRET_ACCESS_KEY='],
  () => [base62(10), 'DB_PASSWORD='],
  () => [draw(`${LETTERS}${DIGITS}+/`, 64), '-----BEGIN PRIVATE KEY-----\n', '\n-----END PRIVATE KEY-----'],
];

const CONTEXTS: readonly ((text: string) => string)[] = [
  (text) => text,
  (text) => `The key is ${text}.`,
  (text) => `export VALUE=${text}\nnext`,
  (text) => `curl -H '${text}' localhost`,
  (text) => `| one | \`${text}\` |`,
  (text) => `│ ${text} │`,
  (text) => `(${text}), and`,
  (text) => JSON.stringify({ key: text }),
  (text) => JSON.stringify(`first line\n${text}\n`),
  (text) => `\u001b[32m${text}\u001b[0m`,
  (text) => `?q=a%20${text}&b`,
];

/** What may be done to a value that is known. */
const CHANGES: readonly ((secret: string) => string)[] = [
  (secret) => secret,
  encodeURIComponent,
  encode,
  (secret) => encode(`a:${secret}`),
  (secret) => encode(`bot:${secret}\n`),
];

/** Any eight characters of its second half, since the first may be a prefix that all such keys share. */
function isShown(secret: string, text: string): boolean {
  for (let at = Math.min(secret.length >> 1, secret.length - 8); at + 8 <= secret.length; at++)
    if (text.includes(secret.slice(at, at + 8))) return true;
  return false;
}

function countMisses(
  name: string,
  cases: Iterable<readonly [secret: string, shown: string]>,
  limit: number,
): Figure {
  let [ours, baseline] = [0, 0];
  for (const [secret, shown] of cases) {
    baseline++;
    if (isShown(secret, shown)) ours++;
  }
  return {
    name,
    ours: (ours / baseline) * 1e5,
    baseline: 1,
    unit: `in 100,000 (${ours} of ${baseline})`,
    limit,
  };
}

function* hideByShape(): Iterable<[string, string]> {
  const { redact } = createRedactor();
  for (const shape of SHAPES)
    for (let count = 0; count < KEYS_OF_EACH_SHAPE; count++) {
      const [secret, before = '', after = ''] = shape();
      for (const place of CONTEXTS) yield [secret, redact(place(before + secret + after))];
    }
}

function* hideByFingerprint(): Iterable<[string, string]> {
  for (let count = 0; count < KEYS_OF_EACH_SHAPE; count++) {
    const secret = [hex, base62, base64url][count % 3]?.(16 + (count % 50)) ?? '';
    const { redact } = createRedactor({ fingerprints: addFingerprints([secret]), shapes: false });
    for (const change of CHANGES)
      for (const place of CONTEXTS) {
        const text = place(change(secret));
        yield [change(secret), redact(text)];
        yield [change(secret), redact(text.replace(/.{17}/g, '$& │\n│ ')).replaceAll(' │\n│ ', '')];
      }
  }
}

/** Every hit counts, although some are examples of passwords and keys, which nothing can tell from real ones. */
function countHits(name: string, corpus: readonly string[], weak: readonly string[], limit: number): Figure {
  let hits = 0;
  const { redact } = createRedactor({
    fingerprints: addFingerprints(weak),
    shapes: weak.length === 0,
    replace: () => String(hits++),
  });
  for (const text of corpus) redact(text);
  const megabytes = corpus.reduce((sum, text) => sum + text.length, 0) / 1e6;
  return {
    name: `${name} / MB, in ${corpus.length} files`,
    ours: hits,
    baseline: megabytes,
    unit: '',
    limit,
  };
}

export async function benchRedaction(): Promise<Figure[]> {
  const corpus = readCorpus();
  const sample = corpus.filter((_, index) => index % 20 === 0);
  const { redact } = createRedactor({
    fingerprints: addFingerprints(Array.from({ length: 20 }, () => base62(48))),
  });
  const times = await race(
    10,
    async () => sample.map(redact),
    async () => sample.map((text) => text.replace(/\s+/g, '')),
  );
  return [
    countHits('hits of shapes', corpus, [], 0.5),
    countHits(`hits of ${WEAK_PASSWORDS.length} weak passwords`, corpus, WEAK_PASSWORDS, 1),
    countMisses(`unknown keys of ${SHAPES.length} shapes that show`, hideByShape(), 12),
    countMisses('known keys that show, also wrapped or encoded', hideByFingerprint(), 0),
    { name: 'hiding 20 keys and all shapes / removing white space', ...times, limit: 1.2 },
  ];
}
