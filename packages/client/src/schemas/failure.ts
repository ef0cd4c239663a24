import type { Step, SuggestedFix } from '@slipway/errors';
import * as z from 'zod/mini';
import { flag, optionalText, text, texts } from '../fields.js';
import type { Frozen } from '../frozen.js';

const stepFields = {
  action: text,
  agent: optionalText,
  variable: optionalText,
  session: optionalText,
  schedule: optionalText,
  host: optionalText,
  folder: optionalText,
  program: optionalText,
  prompts: z.optional(texts),
  checks: z.optional(texts),
  option: optionalText,
  value: optionalText,
  allAgents: flag,
  whenIdle: flag,
  fresh: flag,
  failed: flag,
} satisfies Record<keyof Step, z.ZodMiniType>;

/** Something that advice names. Any action passes, since more may be added. */
export const step = z.object(stepFields) as z.ZodMiniType<Step>;

export const hint = z.object({
  /** What to do about it, in the words of the command line. */
  hint: text,
  /** The first step that would mend it. */
  fix: z.optional(step as z.ZodMiniType<SuggestedFix>),
  /** What `hint` was made from, for an interface that has words of its own. */
  hintParts: z.optional(z.array(z.union([text, step]))),
});

/** Trouble that is reported instead of thrown. */
export const warning = z.object({ code: text, message: text, ...z.partial(hint).shape });

/** One reason for which a removal was refused. */
export const stake = z.object({ kind: text, message: text, items: texts });

export const failure = z.object({
  ...warning.shape,
  stakes: z.optional(z.array(stake)),
  /** What is wrong with a request, field by field. */
  issues: z.optional(z.array(z.object({ path: z.array(z.union([text, z.number()])), message: text }))),
});

export const failureReply = z.object({ error: failure });

export type Warning = Frozen<z.infer<typeof warning>>;
export type Failure = Frozen<z.infer<typeof failure>>;
