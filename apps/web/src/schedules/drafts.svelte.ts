import type { Schedule } from '@slipway/client';

export type ScheduleDraft = Record<'name' | 'cron' | 'text' | 'timeZone' | 'if', string> &
  Record<'fresh' | 'onChange', boolean>;

/** What is typed into a session's form for a new schedule, and into a schedule's own. It outlives the form. */
export const drafts: Record<'added' | 'edited', Record<string, ScheduleDraft | undefined>> = $state({
  added: {},
  edited: {},
});

export function toDraft(schedule: Partial<Schedule> = {}): ScheduleDraft {
  const { name = '', cron = '', text = '', fresh = false, onChange = false } = schedule;
  const timeZone = schedule.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  return { name, cron, text, timeZone, if: schedule.if ?? '', fresh, onChange };
}
