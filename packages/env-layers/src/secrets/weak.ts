// A value such as `postgres` is also a word. To hide it everywhere would garble the text, and give the value away.
// Only the text that matched is judged, so this holds as well for a value that is known by its fingerprint.
import { GAPS } from './forms.js';
import { beginsWord, isPronounceable } from './words.js';

/** What images, tutorials and local model servers use as a password or a key. Each is far more often just a word. */
const STOCK_PASSWORDS = new Set(
  `postgres postgresql postgis timescale mariadb mongodb oracle sqlserver cassandra clickhouse couchdb influxdb elastic
  elasticsearch opensearch kibana rabbitmq minioadmin keycloak grafana airflow superset jenkins gitlab wordpress drupal
  django laravel symfony supabase localstack docker vagrant ubuntu debian raspberry ollama lmstudio litellm llamacpp openai
  anthropic claude password passwd secret secrets secretkey apikey changeme changeit example sample testing tester
  develop developer localhost database administrator manager master system server service public private unused
  ignored anything whatever nothing notneeded required optional placeholder undefined 000000 111111 123456 1234567
  12345678 123456789 1234567890 abcdef abc123`.split(/\s+/),
);
const WORD = /^(?:[A-Z]?[a-z]+|[A-Z]+)$/;
const LONGEST_WORD = 15;
// Every key of its kind has these lines.
const PEM_MARKER = /^-----(?:BEGIN|END)[A-Z\d]+-----$/;
const CONTEXT_CHARS = 120;

const NAME = String.raw`(?:pass(?:word|wd|phrase)|(?<![a-z])(?:ssh|db|pg)?pass|pwd|(?<![a-z])pw|secret|token|(?:api|access|secret|[_-])key|[_-]auth|credentials?)`;
const OPENING = String.raw`(?:\\?["'\`]|\*\*)?`;
const CLOSING = String.raw`(?:\\?["'\`]|\*\*|\]){0,2}`;
const GAP = String.raw`[\s\u2502]`;

/** What comes just before a password. As a lookbehind it is tried at one place only. */
const LEAD = new RegExp(
  `(?<=(?:${[
    // `PASSWORD=`, `"password": `, `${PASSWORD:-`, `env.PASSWORD ?? ` and a table's cell.
    // After `TOKEN= ` or `token || `, a shell takes a bare word for a command.
    String.raw`${NAME}${CLOSING}(?:=| *(?::[=-]?|=>| =)(?:\*\*)?${GAP}*| *(?:=|\?\?|\|\|) *["'])`,
    String.raw`(?:^|\n) *\| [^\n]*${NAME}${CLOSING} +\| +`,
    String.raw`${NAME}${CLOSING}(?: (?:for|of) [^\n]{1,40})? (?:is|was|(?:is )?set to|to):?${GAP}+`,
    String.raw`(?:--[\w-]*${NAME}|\bpassword|requirepass|identified by|\bbearer)${GAP}+`,
    String.raw`password for [^\n]{1,40}: *|<password>|getenv\(["']\w*${NAME}["'], *`,
    String.raw`\b(?:mysql\w*|mariadb)\b[^\n;|&]* -p|\b(?:mongo\w*|sshpass|sqlcmd|login)\b[^\n;|&]* -p *|\bredis-cli\b[^\n;|&]* -a +`,
    // curl's user, and a line of .pgpass.
    String.raw`(?:\s-u|--user)[ =]?["']?[\w.@-]*:|:(?:\d+|\*):[\w*-]+:[\w*-]+:`,
  ].join('|')})${OPENING})`,
  'iy',
);
function announcesPassword(text: string): boolean {
  LEAD.lastIndex = text.length;
  return LEAD.test(text);
}

/** What comes just after one. */
const TRAIL =
  /^["'`]? *(?:(?:is|as) (?:the|my|your|its) password|\|[^\n|]*(?:--password-stdin|sudo -S|chpasswd))/;
const URL_USER = /:\/\/[^\s/:@]*:$/;
// With a bullet or a frame at most, as when an agent is asked for a variable's value.
const isLineStart = (before: string): boolean => /(?:^|(?<!\\\r?)\n)[^!-~\p{L}\n]*(?:`|\*\*)?$/u.test(before);
const isLineEnd = (after: string): boolean => /^(?:`|\*\*)?[^!-~\p{L}\n]*(?:\n|$)/u.test(after);

/** Whether a known value, which was found from `start` to `end`, stands there as that value. */
export function standsAsSecret(text: string, start: number, end: number): boolean {
  const found = text.slice(start, end);
  const value = found.replace(GAPS, '');
  if (value.length > LONGEST_WORD) return !PEM_MARKER.test(value);

  const before = text.slice(Math.max(0, start - CONTEXT_CHARS), start);
  const after = text.slice(end, end + CONTEXT_CHARS);
  const isStock = STOCK_PASSWORDS.has(value.toLowerCase().replace(/(?<=\w)[-_](?=\w)/g, ''));
  const isWord = isStock || /^\d{1,10}$/.test(value) || (WORD.test(value) && isPronounceable(value));
  if (!isWord)
    // Spaces may be the value's own, but ordinary words can also run together into a short one.
    return found === value || found.includes('\n') || (beginsWord(text, start) && !/^[A-Za-z\d]/.test(after));

  // It goes on as a longer word, a name, a path or an address.
  if (/^(?:[-_./]?[A-Za-z\d]|:\/\/)/.test(after)) return false;
  const isOwnWord = beginsWord(text, start) && !/(?:\w[-_.]|\/)$/.test(before.slice(-2));
  if (isOwnWord && !isStock) return true;
  if (after.startsWith('@') && URL_USER.test(before)) return true;
  if (isOwnWord && (TRAIL.test(after) || (isLineEnd(after) && isLineStart(before)))) return true;
  // Of the leads, only these touch the password with a letter or a dash.
  return (isOwnWord || before.endsWith(' -p')) && announcesPassword(before);
}

const LONGEST_ENCODED_LOGIN = 64;

/** The same for a piece. The base64 of a word is also in that of any long text with this word, such as a source map. */
export function standsAsPiece(text: string, start: number, end: number): boolean {
  const decode = (encoded: string): string => Buffer.from(encoded, 'base64').toString('latin1');
  if (end - start > 16 || !/^(?:[A-Za-z]+|\d+)$/.test(decode(text.slice(start, end)))) return true;
  const before = /[\w+/]*$/.exec(text.slice(Math.max(0, start - CONTEXT_CHARS), start))?.[0] ?? '';
  const after = /^[\w+/]*/.exec(text.slice(end, end + CONTEXT_CHARS))?.[0] ?? '';
  return (
    before.length + after.length <= LONGEST_ENCODED_LOGIN ||
    announcesPassword(decode(before.slice(before.length % 4)))
  );
}
