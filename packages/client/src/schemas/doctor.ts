import * as z from 'zod/mini';
import { optionalText, text, texts } from '../fields.js';
import type { Frozen } from '../frozen.js';
import { transport } from '../settings/index.js';
import { hint } from './failure.js';

export const offeredFix = z.object({ description: text, command: z.optional(texts) });

export const checkResult = z.object({
  id: text,
  title: text,
  /** `error`: the check itself threw, or ran out of time. */
  status: z.enum(['pass', 'warn', 'fail', 'skip', 'error']),
  summary: text,
  auth: z.optional(z.enum(['present', 'missing', 'unknown'])),
  details: z.optional(texts),
  advice: z.optional(texts),
  /** The same items as `advice`, as data. */
  hints: z.optional(z.array(hint)),
  fix: z.optional(offeredFix),
  data: z.optional(z.record(text, z.unknown())),
  raw: text,
  durationMs: z.number(),
});

export const doctorEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('planned'), checks: z.array(z.object({ id: text, title: text })) }),
  z.object({ type: z.literal('started'), id: text }),
  z.object({ type: z.literal('finished'), id: text, result: checkResult }),
  z.object({ type: z.literal('done'), checks: z.array(checkResult) }),
]);

export const fixEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('started'), id: text, ...offeredFix.shape }),
  z.object({ type: z.literal('output'), text }),
  z.object({ type: z.literal('done'), ok: z.boolean(), error: optionalText }),
]);

export const agentSummary = z.object({
  id: text,
  name: text,
  credentials: texts,
  hasLogin: z.boolean(),
  hasTerminal: z.boolean(),
  hasAcp: z.boolean(),
  /** What a session uses unless another is chosen. */
  transport,
});

export type OfferedFix = Frozen<z.infer<typeof offeredFix>>;
export type CheckResult = Frozen<z.infer<typeof checkResult>>;
export type DoctorEvent = Frozen<z.infer<typeof doctorEvent>>;
export type FixEvent = Frozen<z.infer<typeof fixEvent>>;
export type AgentSummary = Frozen<z.infer<typeof agentSummary>>;
