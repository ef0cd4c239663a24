import * as z from 'zod/mini';
import { flag, optionalText, text, texts } from '../fields.js';
import type { Frozen } from '../frozen.js';

const status = z.enum(['active', 'shadowed', 'disabled', 'invalid', 'malformed']);

export const listedRow = z.object({
  index: z.number(),
  status,
  /** Changes whenever anything in the row does. */
  version: text,
  /** Changes only with its value or command. */
  content: optionalText,
  /** Only a plain or an empty one. */
  value: optionalText,
  name: optionalText,
  enabled: flag,
  plain: flag,
  kind: z.optional(z.enum(['value', 'command', 'unset'])),
  problems: z.array(z.object({ severity: z.enum(['error', 'warning', 'note']), message: text })),
});

export const rows = z.object({
  revision: text,
  /** The key under which a folder's rows are kept. */
  folder: optionalText,
  rows: z.array(listedRow),
});

export const revealedRow = z.object({ name: optionalText, value: optionalText, command: optionalText });

const place = { file: text, line: z.number() };
const origin = z.object({
  ...place,
  action: z.enum(['set', 'changed', 'unset']),
  via: z.array(z.object(place)),
});
const shown = { value: z.nullable(text), masked: z.boolean() };
const rowPlace = { agent: text, folder: optionalText, index: z.number() };
const why = z.object({
  reason: z.enum(['not-exported', 'unset', 'file-not-read', 'not-reached', 'syntax-error']),
  message: text,
  hint: text,
  ...z.partial(z.object(place)).shape,
});
const traced = {
  shell: text,
  origins: z.array(origin),
  folders: z.optional(z.array(z.object({ folder: text, origin: z.optional(origin) }))),
  why: z.optional(why),
  differs: texts,
};
const source = { name: text, layer: text };

export const explanation = z.object({
  name: text,
  layer: z.nullable(text),
  ...shown,
  shadowed: z.array(z.object({ layer: text, ...shown, same: z.boolean() })),
  row: z.optional(z.object(rowPlace)),
  rows: z.array(z.object({ ...rowPlace, status })),
  folders: z.optional(z.array(z.object({ folder: text, layer: text, origin: z.optional(origin) }))),
  displaced: z.optional(z.array(z.object({ ...source, by: z.optional(z.object(source)), text }))),
  trace: z.optional(
    z.discriminatedUnion('method', [
      z.object({ method: z.literal('trace'), ...traced }),
      z.object({ method: z.literal('search'), reason: text, ...traced }),
    ]),
  ),
});

export type ListedRow = Frozen<z.infer<typeof listedRow>>;
export type Rows = Frozen<z.infer<typeof rows>>;
export type RevealedRow = Frozen<z.infer<typeof revealedRow>>;
export type Explanation = Frozen<z.infer<typeof explanation>>;
