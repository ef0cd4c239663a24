import * as z from 'zod/mini';
import { empty, optionalText, text } from '../fields.js';
import type { OperationGroup } from '../operation.js';
import { terminalEvent, terminalJob } from '../schemas/index.js';

const id = text.check(z.regex(/^\w[\w.:-]*$/));
const cells = z.int().check(z.gte(5), z.lte(500));
const size = z.strictObject({ columns: cells, rows: cells });

/** A check has one terminal, under a name that a page can find again after a reload. */
export const jobNameOf = (check: string): string =>
  `fix-${check.replace(/[^a-z\d-]/gi, (char) => `_${char.charCodeAt(0)}`)}`;

export const jobs = {
  start: {
    route: 'POST /jobs',
    summary:
      "Run an agent's login, or the fix that a check offers, in a terminal that stays until it is removed",
    input: z.union([z.strictObject({ check: id, description: text }), z.strictObject({ login: id })]),
    output: z.object({ name: text }),
  },
  list: {
    route: 'GET /jobs',
    summary: 'The logins and fixes that have a terminal',
    output: z.object({ jobs: z.array(terminalJob) }),
  },
  remove: {
    route: 'DELETE /jobs/:name',
    summary: 'End one, and close its terminal',
    output: empty,
  },
} as const satisfies OperationGroup;

export const terminals = {
  attach: {
    route: 'POST /terminals',
    summary:
      'Attach to a job or a session. Output is in base64 and is not redacted. Closing the stream detaches',
    stream: 'application/x-ndjson',
    input: z.union([z.strictObject({ job: text, size }), z.strictObject({ session: text, size })]),
    output: terminalEvent,
  },
  write: {
    route: 'POST /terminals/:id/input',
    summary: 'Type into an attached terminal, or resize it',
    input: z.strictObject({ text: optionalText, size: z.optional(size) }),
    output: empty,
  },
} as const satisfies OperationGroup;
