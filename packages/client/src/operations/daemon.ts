import * as z from 'zod/mini';
import { text } from '../fields.js';
import type { OperationGroup } from '../operation.js';
import { daemonEvent, daemonStatus } from '../schemas/index.js';

export const daemon = {
  status: {
    route: 'GET /status',
    summary: 'The daemon, and its standing problems',
    output: daemonStatus,
  },
  ticket: {
    route: 'POST /tickets',
    summary: 'A link that signs one browser in, once, within two minutes',
    input: z.object({ forwardedPort: z.optional(z.int().check(z.gte(1), z.lte(65_535))) }),
    output: z.object({ url: text }),
  },
  events: {
    route: 'GET /events',
    summary: 'The problems and sessions as they are, and then every change',
    stream: 'text/event-stream',
    output: daemonEvent,
  },
} as const satisfies OperationGroup;
