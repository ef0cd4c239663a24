import {
  scheduleSettings,
  sessionSettings,
  startRequest,
  type ScheduleSettings,
  type SessionSettings,
} from '@slipway/client/settings';
import * as z from 'zod/mini';

export type CrewSchedule = ScheduleSettings & { readonly prompt: string };

export type CrewSession = Omit<SessionSettings, 'name' | 'cwd'> & {
  /** Default: the file's folder, from which a relative one begins too. */
  readonly cwd?: string;
  /** Sent once, when the session is made. */
  readonly prompt?: string;
  /** Without it, a session that someone has stopped stays so. */
  readonly stopped?: boolean;
  /** The id of its channel. */
  readonly slack?: string;
  readonly schedules?: Readonly<Record<string, CrewSchedule>>;
};

export interface CrewFile {
  /** Tells what this file has made from what others have. Default: its path. */
  readonly name?: string;
  readonly sessions: Readonly<Record<string, CrewSession>>;
}

const { name: _, cwd, ...settings } = sessionSettings.shape;

export const crewSchema: z.ZodMiniType<CrewFile> = z.strictObject({
  $schema: z.optional(z.string()),
  name: z.optional(z.string()),
  sessions: z.record(
    z.string(),
    z.strictObject({
      ...settings,
      cwd: z.optional(cwd),
      prompt: startRequest.shape.prompt,
      stopped: z.optional(z.boolean()),
      slack: z.optional(
        z.string().check(z.regex(/^[A-Z][A-Z\d]+$/, "must be a channel's id, such as C0123ABCD")),
      ),
      schedules: z.optional(
        z.record(
          z.string(),
          z.strictObject({
            ...scheduleSettings.shape,
            prompt: z.string().check(z.refine((text) => text.trim() !== '', 'is empty')),
          }),
        ),
      ),
    }),
  ),
});

/** Keys that begin with `x-` are free, as a place for YAML's anchors. */
export function crewJsonSchema(): object {
  return { ...z.toJSONSchema(crewSchema), patternProperties: { '^x-': {} } };
}
