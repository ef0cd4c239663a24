import * as z from 'zod/mini';
import { flag, optionalNumber, optionalText, text } from '../fields.js';
import type { Frozen } from '../frozen.js';
import { turnSettings } from '../settings/index.js';
import { cause, delivery, outcome } from './history.js';

export const schedule = z.object({
  name: text,
  session: text,
  cron: text,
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
  retry: optionalNumber,
  fresh: flag,
  ...turnSettings.shape,
  paused: flag,
  problem: optionalText,
});

export type Schedule = Frozen<z.infer<typeof schedule>>;
