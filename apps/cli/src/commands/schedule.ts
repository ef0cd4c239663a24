import type { ScheduleSettings } from '@slipway/client/settings';
import { findDaemon, locateHome } from '@slipway/launch';
import { sessions } from '../sessions.js';
import { readPrompt } from '../ui/input.js';
import { describeNext, renderSchedules, warningsOfSchedules } from '../ui/lists.js';
import { printResult, printWarnings } from '../ui/output.js';
import { oneLine } from '../ui/style.js';

type Json = { json?: boolean };

export async function add(
  session: string,
  source: string,
  flags: Json & ScheduleSettings & { name?: string; tz?: string },
): Promise<void> {
  const added = await sessions().schedules.add({
    ...flags,
    session,
    text: await readPrompt(source),
    timeZone: flags.tz,
  });
  printResult(flags, added, [`Scheduled ${added.name}. Next: ${describeNext(added)}.`]);
  await warnWithoutDaemon();
}

export async function ls(flags: Json): Promise<void> {
  const schedules = await sessions().schedules.list();
  printResult(flags, { schedules }, renderSchedules(schedules));
  printWarnings(warningsOfSchedules(schedules));
  if (schedules.length > 0) await warnWithoutDaemon();
  else if (!flags.json)
    process.stderr.write('No schedules. Add one with: slipway schedule add SESSION --cron EXPRESSION TEXT\n');
}

export async function rm(name: string, flags: Json): Promise<void> {
  await sessions().schedules.remove(name);
  printResult(flags, { name }, [`Removed ${name}.`]);
}

export async function pause(name: string, flags: Json): Promise<void> {
  printResult(flags, await sessions().schedules.pause(name), [`Paused ${name}.`]);
}

export async function resume(name: string, flags: Json): Promise<void> {
  const schedule = await sessions().schedules.resume(name);
  printResult(flags, schedule, [`Resumed ${name}. Next: ${describeNext(schedule)}.`]);
  await warnWithoutDaemon();
}

export async function run(name: string, flags: Json): Promise<void> {
  const schedule = await sessions().schedules.run(name);
  const { look, last } = schedule;
  const { receipt, reason } =
    look && look.result !== 'fired'
      ? { receipt: 'skipped', reason: look.reason ?? `its condition is ${look.result}` }
      : (last ?? {});
  if (receipt === 'failed' || receipt === 'unconfirmed' || look?.result === 'broken') process.exitCode = 1;
  printResult(flags, { ...schedule, receipt }, [oneLine(reason ? `${receipt}: ${reason}` : String(receipt))]);
}

export async function warnWithoutDaemon(): Promise<void> {
  if (await findDaemon(locateHome(process.env))) return;
  printWarnings([
    {
      message: 'Schedules fire only while the daemon runs',
      hint: 'Use `slipway daemon start` or `slipway daemon install`.',
    },
  ]);
}
