import { readFileSync, statSync } from 'node:fs';
import { createRedactor } from '@slipway/env-layers';
import * as z from 'zod/mini';

const count = z.number();
const storedSchema = z.object({
  data: z.object({
    key: z.string(),
    prints: z.array(
      z.object({ length: count, hint: count, digest: z.string(), isPiece: z.optional(z.boolean()) }),
    ),
  }),
});

/** Gives a function that hides the secrets whose fingerprints are in a file now, such as a token that git has renewed since the start. */
export function hideByFingerprints(file?: string): (text: string) => string {
  let known = { inode: 0, changedAt: 0, redact: (text: string): string => text };
  return (text) => {
    try {
      const { ino: inode = 0, ctimeMs: changedAt = 0 } = file ? statSync(file) : {};
      if (file && (inode !== known.inode || changedAt !== known.changedAt)) {
        const { data: fingerprints } = storedSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
        known = { inode, changedAt, redact: createRedactor({ fingerprints, shapes: false }).redact };
      }
    } catch {
      // Those that were read last still hold.
    }
    return known.redact(text);
  };
}
