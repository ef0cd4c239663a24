import * as z from 'zod/mini';
import { empty, optionalText, text, texts } from '../fields.js';
import type { OperationGroup } from '../operation.js';
import { conditionResult, schedule } from '../schemas/index.js';
import { scheduleSettings } from '../settings/index.js';

export const schedules = {
  list: {
    route: 'GET /schedules',
    summary: 'What `slipway schedule ls --json` gives',
    output: z.object({ schedules: z.array(schedule) }),
  },
  add: {
    route: 'POST /schedules',
    summary:
      'Add a schedule, or replace the one of that name or the one that `replaces` names. Each `[redacted]` keeps the value that it hid',
    large: true,
    input: z.strictObject({
      name: optionalText,
      replaces: optionalText,
      session: text,
      ...scheduleSettings.shape,
      text,
    }),
    output: schedule,
  },
  preview: {
    route: 'GET /schedule-times',
    summary: 'The next three times at which such a schedule would fire',
    input: z.object({ cron: text, timeZone: text }),
    output: z.object({ times: texts }),
  },
  tryCondition: {
    route: 'POST /schedule-conditions',
    summary: "Run a condition in a session's folder and environment, and fire nothing",
    input: z.strictObject({ session: text, if: text, ifTimeout: optionalText }),
    output: conditionResult,
  },
  remove: {
    route: 'DELETE /schedules/:name',
    summary: 'Remove a schedule',
    output: empty,
  },
  restore: {
    route: 'POST /schedules/:name/restore',
    summary: 'Undo a removal that this daemon has made',
    output: schedule,
  },
  pause: {
    route: 'POST /schedules/:name/pause',
    summary: 'Stop it from firing',
    output: schedule,
  },
  resume: {
    route: 'POST /schedules/:name/resume',
    summary: 'Let it fire again. What it missed does not fire',
    output: schedule,
  },
  run: {
    route: 'POST /schedules/:name/run',
    summary: 'Fire it now, besides its times',
    output: schedule,
  },
} as const satisfies OperationGroup;
