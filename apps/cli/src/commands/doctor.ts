import { isatty } from 'node:tty';
import { runDoctor } from '@slipway/checks';
import type { CheckResult, OfferedFix } from '@slipway/doctor';
import { formatCommand } from '@slipway/exec-line';
import { readOverrides } from '../context.js';
import { CommandError, UsageError } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import type { LaunchFlags } from '../program/options.js';
import { ensureLauncher, selfCommand, VERSION } from '../self.js';
import { confirm } from '../ui/confirm.js';
import { print, printJson, printWarnings } from '../ui/output.js';
import { renderReport, showProgress } from '../ui/report.js';
import { oneLine, paint } from '../ui/style.js';

type Flags = LaunchFlags &
  Partial<Record<'fix' | 'yes' | 'launch' | 'verify' | 'updates' | 'verbose' | 'json', boolean>>;

export async function doctor(ids: string[], flags: Flags): Promise<void> {
  if (flags.yes && !flags.fix) throw new UsageError('--yes answers the questions of --fix', 'Add --fix.');
  await ensureLauncher();
  let results = await check(ids, flags);

  // One fix can uncover the next: install, then log in. Each is offered once.
  const offered = new Set<string>();
  for (let again = flags.fix; again;) {
    again = false;
    // What is merely not installed is installed, and the trash emptied, only when that check was named.
    for (const { id, title, summary, fix } of results.filter(
      ({ status }) => (status !== 'skip' && status !== 'pass') || ids.length > 0,
    )) {
      if (!fix || offered.has(`${id} ${fix.description}`)) continue;
      offered.add(`${id} ${fix.description}`);
      process.stderr.write(`${paint('bold', title, process.stderr)}: ${oneLine(summary)}\n`);
      if ((await offer(fix, flags)) !== 'declined') again = true;
    }
    if (again) results = await check(ids, flags);
  }

  if (flags.json) printJson({ checks: results });
  else print(renderReport(results, flags.verbose ?? false));
  if (results.some(({ status }) => status === 'fail' || status === 'error')) process.exitCode = 1;
}

/** For a terminal in the page, where someone has agreed to this very fix. */
export async function fixOnly(ids: string[], flags: Flags & { onlyFix: string }): Promise<void> {
  const [result] = await check(ids, flags);
  if (result?.fix?.description !== flags.onlyFix)
    throw new CommandError(`${ids[0]} no longer offers that fix`, 'Run the check again.');
  if ((await offer(result.fix, { yes: true })) === 'failed') process.exitCode = 1;
}

async function check(ids: string[], flags: Flags): Promise<CheckResult[]> {
  const { cwd, clean, launch, updates, verify } = flags;
  const { onProgress, stop } = showProgress();
  const terminal = isatty(2) || undefined;
  return runDoctor({
    env: process.env,
    cwd,
    clean,
    overrides: readOverrides(flags),
    ids,
    launch,
    updates,
    verify,
    terminal,
    self: selfCommand(),
    version: VERSION,
    signal: interruptSignal(),
    onProgress,
  }).finally(stop);
}

async function offer(fix: OfferedFix, { yes }: Flags): Promise<'declined' | 'failed' | 'done'> {
  const signal = interruptSignal();
  process.stderr.write(
    `  ${fix.description}${fix.command ? `\n  $ ${oneLine(formatCommand(fix.command))}` : ''}\n`,
  );
  const agreed = yes || (await confirm('  Go ahead?', signal));
  signal.throwIfAborted();
  if (!agreed) return 'declined';

  const { error } = await fix.run({
    signal,
    stdin: 0,
    terminal: isatty(0) && isatty(2) ? 2 : undefined,
    onOutput: (text) => process.stderr.write(text),
  });
  if (error) printWarnings([{ message: `The fix failed: ${error}` }]);
  return error ? 'failed' : 'done';
}
