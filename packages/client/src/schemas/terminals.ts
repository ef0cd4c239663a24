import * as z from 'zod/mini';
import { optionalNumber, text, texts } from '../fields.js';
import type { Frozen } from '../frozen.js';

export const terminalJob = z.object({
  name: text,
  running: z.boolean(),
  exitCode: optionalNumber,
  links: texts,
});

export const terminalEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('opened'), id: text }),
  z.object({ type: z.literal('output'), data: text }),
]);

export type TerminalJob = Frozen<z.infer<typeof terminalJob>>;
export type TerminalEvent = Frozen<z.infer<typeof terminalEvent>>;
