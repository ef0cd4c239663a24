import * as z from 'zod/mini';
import type { Services } from '../../services.js';
import { empty, schedule, schedulesReply, timesReply } from '../../wire/index.js';
import { route, type Route } from '../route.js';

const text = z.string();

export function scheduleRoutes({ sessions: { schedules } }: Services): Route[] {
  return [
    route({
      id: 'GET /schedules',
      summary: 'What `slipway schedule ls --json` gives',
      reply: schedulesReply,
      handle: async () => ({ schedules: await schedules.list() }),
    }),
    route({
      id: 'POST /schedules',
      summary:
        'Add a schedule, or replace the one of that name or the one that `replaces` names. Each `[redacted]` keeps the value that it hid',
      large: true,
      input: z.strictObject({
        name: z.optional(text),
        replaces: z.optional(text),
        session: text,
        cron: text,
        timeZone: z.optional(text),
        retry: z.optional(z.int()),
        fresh: z.optional(z.boolean()),
        paused: z.optional(z.boolean()),
        text,
      }),
      reply: schedule,
      handle: ({ input }) => schedules.add(input),
    }),
    route({
      id: 'GET /schedule-times',
      summary: 'The next three times at which such a schedule would fire',
      input: z.object({ cron: text, timeZone: text }),
      reply: timesReply,
      handle: async ({ input }) => ({ times: schedules.preview(input) }),
    }),
    route({
      id: 'DELETE /schedules/:name',
      summary: 'Remove a schedule',
      reply: empty,
      handle: ({ param }) => schedules.remove(param('name')).then(() => ({})),
    }),
    route({
      id: 'POST /schedules/:name/pause',
      summary: 'Stop it from firing',
      reply: schedule,
      handle: ({ param }) => schedules.pause(param('name')),
    }),
    route({
      id: 'POST /schedules/:name/resume',
      summary: 'Let it fire again. What it missed does not fire',
      reply: schedule,
      handle: ({ param }) => schedules.resume(param('name')),
    }),
    route({
      id: 'POST /schedules/:name/run',
      summary: 'Fire it now, besides its times',
      reply: schedule,
      handle: ({ param }) => schedules.run(param('name')),
    }),
  ];
}
