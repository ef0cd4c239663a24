import * as z from 'zod/mini';
import { empty, flag, text, texts } from '../fields.js';
import type { OperationGroup } from '../operation.js';
import { doctorEvent, fixEvent } from '../schemas/index.js';

export const doctor = {
  run: {
    route: 'POST /doctor',
    summary: 'Run the checks, or those in `ids`, as a service would see them',
    stream: 'application/x-ndjson',
    input: z.strictObject({ ids: z.optional(texts), launch: flag, updates: flag, verify: flag }),
    output: doctorEvent,
  },
} as const satisfies OperationGroup;

export const fixes = {
  run: {
    route: 'POST /fixes',
    summary: "Run the fix that a check offers, or an agent's login. Closing the stream cancels it",
    stream: 'application/x-ndjson',
    input: z.union([z.strictObject({ check: text, description: text }), z.strictObject({ login: text })]),
    output: fixEvent,
  },
  write: {
    route: 'POST /fixes/:id/input',
    summary: "Write to a running fix's stdin, such as a pasted code and a newline",
    input: z.strictObject({ text }),
    output: empty,
  },
  cancel: {
    route: 'DELETE /fixes/:id',
    summary: 'Cancel a running fix',
    output: empty,
  },
} as const satisfies OperationGroup;
