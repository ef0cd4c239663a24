import { fileURLToPath } from 'node:url';
import * as service from '@slipway/service';
import { locateHome } from '@slipway/home';
import { interruptSignal } from '../interrupt.js';
import { ensureLauncher, selfCommand, VERSION } from '../self.js';
import { print, printResult, printWarnings } from '../ui/output.js';

type Flags = { json?: boolean; port?: number; print?: boolean };

const { env } = process;
const home = locateHome(env);

export async function run({ port, tick }: Flags & { tick?: number }): Promise<void> {
  const signal = interruptSignal();
  const { runDaemon } = await import('../entries/daemon.js');
  await ensureLauncher();
  await runDaemon({
    env,
    port,
    tickMs: tick,
    signal,
    version: VERSION,
    self: selfCommand(),
    page: fileURLToPath(new URL('web', import.meta.url)),
    echo: process.stderr.isTTY ? (line) => process.stderr.write(line) : undefined,
  });
  // A library's stray timer or socket must not keep a stopped daemon alive.
  process.exit();
}

export async function start(flags: Flags): Promise<void> {
  const { launched } = await service.startDaemon(env, selfCommand(), flags.port);
  await report(flags, launched ? 'Started the daemon' : 'The daemon is running already');
}

export async function stop(flags: Flags): Promise<void> {
  const stopped = await service.stopDaemon(home);
  printResult(flags, await service.daemonStatus(home), [
    stopped ? 'Stopped the daemon. Agents keep running.' : 'The daemon is not running.',
  ]);
}

export async function restart(flags: Flags): Promise<void> {
  await service.restartDaemon(env, selfCommand(), flags.port);
  await report(flags, 'Started the daemon');
}

export function status(flags: Flags): Promise<void> {
  return report(flags, 'The daemon is running');
}

export async function install(flags: Flags): Promise<void> {
  if (flags.print) {
    const unit = service.describeService(env, flags.port);
    return printResult(flags, unit, [unit.content.trimEnd()]);
  }
  const result = await service.installService(env, selfCommand(), flags.port);
  printWarnings(result.warnings);
  printResult(flags, result, [
    `Wrote ${result.file}.`,
    ...(result.enabled
      ? ['It is started. `slipway doctor daemon` says whether it outlives your login.']
      : []),
  ]);
}

export async function uninstall(flags: Flags): Promise<void> {
  const result = await service.uninstallService(env);
  printWarnings(result.warnings);
  printResult(flags, result, [
    result.removed ? `Removed ${result.file}. Agents keep running.` : 'It is not installed.',
  ]);
}

/** `forwardedPort` comes from another machine, whose browser reaches this daemon through it. */
export async function ui(flags: Flags & { forwardedPort?: number }): Promise<void> {
  if ((await service.startDaemon(env, selfCommand())).launched) process.stderr.write('Started the daemon.\n');
  await showPage(await service.signInLink(home, flags.forwardedPort), flags);
}

export async function showPage(link: string, flags: Flags): Promise<void> {
  if (!flags.print && (await service.openPage(env, link)))
    return print([`Opened ${new URL(link).origin}. If no page shows, use \`slipway ui --print\`.`]);
  process.stderr.write('Open this link. It works once, for two minutes:\n');
  print([link]);
}

async function report(flags: Flags, headline: string): Promise<void> {
  const found = await service.daemonStatus(home);
  if (!found.running) return printResult(flags, found, ['The daemon is not running.']);
  printResult(flags, found, [
    `${headline}: process ${found.pid}, version ${found.version}, at ${found.url}.`,
  ]);
  printWarnings(found.problems);
}
