// Schedules and Slack channels know a session only by its name, and must not reach a later one that has the same.
import { toProblem } from '@slipway/errors';
import type { Warning } from '@slipway/launch';
import { linkChannel } from '@slipway/preferences';
import { schedulerOf, type Context, type Recovered, type Removed } from '@slipway/session-core';

/** What cannot be cut is a warning, and stops no removal. */
export async function cutLinks(
  context: Context,
  name: string,
): Promise<Pick<Removed, 'pausedSchedules' | 'unlinkedChannels' | 'warnings'>> {
  const warnings: Warning[] = [];
  const warn =
    (what: string) =>
    (error: unknown): string[] => {
      const problem = toProblem(error);
      warnings.push({ ...problem, code: 'LINK_KEPT', message: `${what}: ${problem.message}` });
      return [];
    };
  return {
    pausedSchedules: await pauseSchedules(context, name).catch(
      warn(`Any schedule of ${name} is still active`),
    ),
    unlinkedChannels: await unlinkChannels(context, name).catch(
      warn(`Any Slack channel of ${name} is still linked`),
    ),
    warnings,
  };
}

export async function pauseSchedules(context: Context, session: string): Promise<string[]> {
  const scheduler = schedulerOf(context);
  const names = (await scheduler.list()).flatMap(({ name, target, paused }) =>
    target === session && !paused ? [name] : [],
  );
  await Promise.all(names.map((name) => scheduler.pause(name)));
  return names;
}

async function unlinkChannels(context: Context, session: string): Promise<string[]> {
  const { channels = {} } = (await context.resolver()).preferences.slack;
  const linked = Object.keys(channels).filter((id) => channels[id] === session);
  for (const id of linked) await linkChannel({ file: context.home.preferences }, id, null);
  return linked;
}

/** Takes back what `cutLinks` did, except where a schedule or a channel has been given to another session since. */
export async function mendLinks(
  context: Context,
  name: string,
  { pausedSchedules, unlinkedChannels }: Pick<Removed, 'pausedSchedules' | 'unlinkedChannels'>,
): Promise<Pick<Recovered, 'resumedSchedules' | 'linkedChannels'>> {
  const scheduler = schedulerOf(context);
  const resumedSchedules = (await scheduler.list()).flatMap((schedule) =>
    schedule.target === name && pausedSchedules.includes(schedule.name) ? [schedule.name] : [],
  );
  for (const schedule of resumedSchedules) await scheduler.resume(schedule);

  const { channels = {} } = (await context.resolver()).preferences.slack;
  const linkedChannels = unlinkedChannels.filter((id) => channels[id] === undefined);
  for (const id of linkedChannels) await linkChannel({ file: context.home.preferences }, id, name);
  return { resumedSchedules, linkedChannels };
}
