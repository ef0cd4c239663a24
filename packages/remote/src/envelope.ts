// ssh carries plain bytes, among which a host's start-up files may print. Marks show where a command's own output begins and ends.
import * as z from 'zod/mini';
import type { Request } from './types.js';

/** The arguments of the CLI on the other side. */
export const SERVE_ARGS: readonly string[] = ['hosts', 'serve'];
export const LENGTH_DIGITS = 8;

export interface Envelope extends Request {
  /** Random, so that no output can be taken for a mark. */
  readonly nonce: string;
  /** The command is to run in a terminal, which a second connection opens under this id. */
  readonly terminalId?: string;
  /** The way may pass only stdout, so the command's stderr goes there too, in marks. */
  readonly hasOneStream?: boolean;
}

export type Mark =
  | { readonly type: 'begin'; readonly version: string }
  | { readonly type: 'alive' }
  | { readonly type: 'stderr'; readonly base64: string }
  | { readonly type: 'end'; readonly exitCode: number | null; readonly signal: string | null };

const envelopeSchema = z.object({
  args: z.array(z.string()),
  options: z.optional(z.record(z.string(), z.unknown())),
  nonce: z.string(),
  hasOneStream: z.optional(z.boolean()),
  terminalId: z.optional(z.string().check(z.regex(/^\w+$/))),
});

const markSchema = z.union([
  z.object({ type: z.literal('begin'), version: z.string() }),
  z.object({ type: z.literal('alive') }),
  z.object({ type: z.literal('stderr'), base64: z.string() }),
  z.object({ type: z.literal('end'), exitCode: z.nullable(z.int()), signal: z.nullable(z.string()) }),
]);

/** With its length first, since what follows it on stdin belongs to the command. */
export function encodeEnvelope(envelope: Envelope): Buffer {
  const body = Buffer.from(JSON.stringify(envelope));
  return Buffer.concat([Buffer.from(String(body.length).padStart(LENGTH_DIGITS, '0')), body]);
}

export const parseEnvelope = (body: string): Envelope => envelopeSchema.parse(JSON.parse(body));

export const encodeMark = (nonce: string, mark: Mark): string => `\x1e${nonce}${JSON.stringify(mark)}\n`;

/** Takes the marks out of a stream, however it is cut into chunks. */
export class MarkSplitter {
  readonly #opening: Buffer;
  #held: Buffer = Buffer.alloc(0);

  constructor(nonce: string) {
    this.#opening = Buffer.from(`\x1e${nonce}`);
  }

  split(chunk: Buffer): (Buffer | Mark)[] {
    const parts: (Buffer | Mark)[] = [];
    let rest = this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk;
    for (;;) {
      const start = rest.indexOf(this.#opening);
      const end = start === -1 ? -1 : rest.indexOf('\n', start);
      const plain = start === -1 ? this.#findPartialOpening(rest) : start;
      if (plain > 0) parts.push(rest.subarray(0, plain));
      if (end === -1) {
        this.#held = rest.subarray(plain);
        return parts;
      }
      parts.push(...parseMark(rest.toString('utf8', start + this.#opening.length, end)));
      rest = rest.subarray(end + 1);
    }
  }

  #findPartialOpening(bytes: Buffer): number {
    const start = bytes.lastIndexOf(0x1e);
    const tail = bytes.subarray(start);
    return start !== -1 && tail.equals(this.#opening.subarray(0, tail.length)) ? start : bytes.length;
  }
}

/** Nothing for a mark of a later release, or for an echo of the envelope. */
function parseMark(text: string): Mark[] {
  try {
    return [markSchema.parse(JSON.parse(text))];
  } catch {
    return [];
  }
}
