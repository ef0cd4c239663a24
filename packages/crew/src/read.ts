import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { makeClonable } from '@slipway/errors';
import {
  isCollection,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type Document,
} from 'yaml';
import { conform, type Shape } from './conform.js';
import { CrewError, type CrewProblem, type Fault, type KeyPath } from './error.js';
import { crewJsonSchema, crewSchema, type CrewFile } from './schema.js';

export interface CrewSource {
  /** YAML or JSON, in UTF-8 or with a byte order mark. */
  readonly content: string | Uint8Array;
  /** Its name in messages. */
  readonly file: string;
  /** What a file without a `name` is known by, such as its real path. Default: `file`. */
  readonly id?: string;
  /** Where relative paths begin. */
  readonly folder: string;
  /** What `~` stands for. */
  readonly userHome: string;
}

export interface Crew {
  readonly id: string;
  /** With full paths. Where the file has faults, this has what is sound. */
  readonly sessions: CrewFile['sessions'];
  /** What is wrong with the file's keys and types. `planCrew` throws these together with those that it finds. */
  readonly faults: readonly Fault[];
  locate(fault: Fault): CrewProblem;
}

const MOST_BYTES = 5 * 1024 * 1024;
const FREE_TEXTS = new Set(['prompt', 'check', 'if', 'setup']);
/** The parser's own words do not name these. */
const LIKELY_CAUSES = [
  [/^```/m, "This line is Markdown's fence round the text. Remove it, and the one at the end"],
  [/^ *\/[/*]/m, 'A comment begins with #'],
  [/^ *\t/m, 'This line is indented with a tab, and YAML takes only spaces'],
  [/(^ *-?|:)\u00a0/m, 'This line has a no-break space, as text from a web page may. Type a plain one'],
] as const;

/** @throws {CrewError} for a file that is no YAML at all. */
export function readCrew({ content, file, id = file, folder, userHome }: CrewSource): Crew {
  const refuse = (line: number, message: string): never => {
    throw new CrewError([{ file, line, message }]);
  };
  if (content.length > MOST_BYTES) refuse(1, 'The file is over the limit of 5 MB');
  const text = (typeof content === 'string' ? content : legacyHookDecode(content))
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n');
  const garbled = text.search(/[\ufffd\0]/);
  if (garbled !== -1)
    refuse(text.slice(0, garbled).split('\n').length, 'This is not UTF-8 text. Save the file as UTF-8');

  const lines = new LineCounter();
  const document = parseDocument(text, {
    schema: 'failsafe',
    merge: true,
    lineCounter: lines,
    prettyErrors: false,
  });
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const problems = [
    ...[...document.errors, ...document.warnings].map(({ pos, message }) => ({ offset: pos[0], message })),
    ...findSlips(document, text),
  ];
  for (const line of document.errors.map(({ pos }) => lineAt(pos[0]))) {
    const words = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    const cause = LIKELY_CAUSES.find(([pattern]) => pattern.test(words));
    if (cause) refuse(line, cause[1]);
  }
  if (problems.length > 0)
    throw new CrewError(
      [...new Map(problems.map(({ offset, message }) => [lineAt(offset), message]))].map(
        ([line, message]) => ({ file, line, message }),
      ),
    );

  const faults: Fault[] = [];
  const data = conform(
    toData(document, (message) => refuse(1, message)),
    crewJsonSchema() as Shape,
    [],
    faults,
  ) as Partial<CrewFile> | undefined;
  const isKnown = (path: KeyPath): boolean =>
    faults.some((fault) => fault.path.every((key, index) => path[index] === key));
  for (const { path, message } of crewSchema.safeParse(data).error?.issues ?? [])
    if (!isKnown(path as KeyPath) && message !== 'Invalid input')
      faults.push({ path: path as KeyPath, message });

  const toFullPath = (path: string): string =>
    resolve(
      folder,
      path.replace(/^~(?=\/|$)/, () => userHome),
    );
  const sessions = Object.entries(data?.sessions ?? {}).map(([name, session]) => [
    name,
    { ...session, cwd: toFullPath(session.cwd ?? '.'), mcp: session.mcp && toFullPath(session.mcp) },
  ]);
  return makeClonable({
    id: data?.name ?? id,
    sessions: Object.fromEntries(sessions),
    faults,
    locate: ({ path, message }) => ({
      file,
      line: lineAt(offsetOf(document, path)),
      message: `${path.join('.') || 'The file'}${/^[a-z]+ /.test(message) ? '' : ':'} ${message}`,
    }),
  });
}

/** What YAML reads otherwise than it was surely meant. */
function findSlips(document: Document, text: string): { offset?: number; message: string }[] {
  const slips: { offset?: number; message: string }[] = [];
  visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document))
        slips.push({
          offset: alias.range?.[0],
          message: 'A value that begins with * needs quotes, as in "*/5 * * * *"',
        });
    },
    Pair(_key, { key, value }) {
      const isCut =
        isScalar(key) &&
        FREE_TEXTS.has(String(key.value)) &&
        isScalar(value) &&
        value.type === 'PLAIN' &&
        /^ +#[^\s#]/.test(text.slice(value.range?.[1]));
      if (isCut)
        slips.push({
          offset: value.range?.[1],
          message: 'YAML takes all after " #" for a comment. Put the value in quotes, or a space after the #',
        });
    },
  });
  return slips;
}

function toData(document: Document, refuse: (message: string) => never): unknown {
  visit(document, {
    Scalar(key, scalar) {
      if (key !== 'key' && scalar.type === 'PLAIN' && /^(|~|null)$/.test(String(scalar.value)))
        scalar.value = key === 'value' && scalar.value === '~' ? '~' : null;
    },
  });
  try {
    return document.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

/** Of the deepest key along the path that stands in the file. */
function offsetOf({ contents }: Document, path: KeyPath): number | undefined {
  let [node, offset]: [unknown, number?] = [contents, contents?.range?.[0]];
  for (const key of path) {
    const place = isMap(node)
      ? node.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.key
      : isCollection(node) && node.get(key, true);
    if (!isNode(place) || !isCollection(node)) break;
    [node, offset] = [node.get(key, true), place.range?.[0]];
  }
  return offset;
}
