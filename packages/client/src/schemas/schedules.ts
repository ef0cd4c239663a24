import * as z from 'zod/mini';
import { optionalNumber, optionalText, text } from '../fields.js';
import type { Frozen } from '../frozen.js';
import { scheduleSettings } from '../settings/index.js';
import { cause, delivery, outcome } from './history.js';

export const schedule = z.object({
  name: text,
  session: text,
  ...scheduleSettings.shape,
  timeZone: text,
  text,
  nextAt: optionalText,
  last: z.optional(
    z.object({
      receipt: z.enum([...delivery.options, 'skipped']),
      reason: optionalText,
      at: text,
      outcome: z.optional(outcome),
      cause: z.optional(cause),
    }),
  ),
  failures: optionalNumber,
  look: z.optional(
    z.object({ at: text, result: z.enum(['fired', 'unmet', 'unchanged', 'broken']), reason: optionalText }),
  ),
  problem: optionalText,
});

export const conditionResult = z.object({
  result: z.enum(['met', 'unmet', 'broken']),
  output: text,
  reason: optionalText,
});

export type Schedule = Frozen<z.infer<typeof schedule>>;
