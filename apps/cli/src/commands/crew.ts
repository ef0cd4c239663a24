import { createReadStream, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import {
  applyCrew,
  describeCrew,
  formatCrew,
  planCrew,
  readCrew,
  type Applied,
  type CrewHome,
} from '@slipway/crew';
import { linkChannel } from '@slipway/preferences';
import { openPreferences } from '../context.js';
import { CommandError } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import { ensureLauncher } from '../self.js';
import { sessions } from '../sessions.js';
import { readAll } from '../ui/input.js';
import { print, printError, printJson, printResult, printWarnings } from '../ui/output.js';
import { oneLine, printable } from '../ui/style.js';
import { warnWithoutDaemon } from './schedule.js';

/** A crew's file as it travels to a host. */
interface SentFile {
  readonly base64: string;
  readonly id: string;
}

type Flags = Partial<Record<'json' | 'dryRun' | 'prune', boolean>> & { readonly sentFile?: SentFile };

const WHEN = { 'after-turn': ', after its running turn', 'at-start': ', at its next start' };

async function openHome(): Promise<CrewHome> {
  const { home, preferences } = await openPreferences();
  return {
    sessions: sessions(),
    channels: preferences.slack.channels ?? {},
    linkChannel: (channel, session) => linkChannel({ file: home.preferences }, channel, session),
  };
}

export async function readCrewFile(file: string): Promise<SentFile> {
  const content = await readAll(file === '-' ? process.stdin : createReadStream(file), {
    bytes: 5 * 1024 * 1024,
    name: '5 MB',
  }).catch((error: Error) => {
    throw new CommandError(`Cannot read ${file}: ${error.message}`, 'Nothing was changed.');
  });
  // Whatever comes through a pipe is a crew of its own, unless it has a name.
  const isFile = file !== '-' && !file.startsWith('/dev/');
  return { base64: content.toString('base64'), id: isFile ? realpathSync(file) : `piped at ${Date.now()}` };
}

export async function apply(file: string, flags: Flags): Promise<void> {
  const { base64, id } = flags.sentFile ?? (await readCrewFile(file));
  const folder = flags.sentFile || !id.startsWith('/') ? process.cwd() : dirname(resolve(file));
  const crew = readCrew({ content: Buffer.from(base64, 'base64'), file, id, folder, userHome: homedir() });
  const home = await openHome();
  const plan = await planCrew(crew, home, flags);
  const nothing = plan.changes.length === 0 ? ['Nothing to change.'] : [];
  if (flags.dryRun)
    return printResult(flags, { changes: plan.changes }, [...plan.changes.map(describe), ...nothing]);

  if (plan.changes.length > 0) await ensureLauncher();
  const changes = await applyCrew(plan, home, {
    signal: interruptSignal(),
    onApplied: (applied) => report(applied, flags),
  });
  printResult(flags, { changes }, nothing);
  if (changes.some(({ kind, action }) => kind === 'schedule' && action !== 'remove'))
    await warnWithoutDaemon();
}

function report(applied: Applied, { json }: Flags): void {
  const { error, warnings = [], name } = applied;
  printWarnings(warnings.map((warning) => ({ ...warning, message: `${name}: ${warning.message}` })));
  if (!error) return print(json ? [] : [describe(applied)]);
  printError({ message: `Cannot ${describe(applied)}: ${error.message}`, hint: error.hint ?? '' }, false);
  process.exitCode = 1;
}

function describe({ action, kind, name, fields, applies }: Applied): string {
  return oneLine(
    `${action} ${kind} ${name}${fields ? ` (${fields.join(', ')})` : ''}${applies ? WHEN[applies] : ''}`,
  );
}

export async function show(session: string | undefined, { json }: Flags): Promise<void> {
  const crew = await describeCrew(await openHome(), session);
  if (json) printJson(crew);
  else process.stdout.write(process.stdout.isTTY ? printable(formatCrew(crew)) : formatCrew(crew));
}
