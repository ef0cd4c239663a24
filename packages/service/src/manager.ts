import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { join } from 'node:path';
import type { Env } from '@slipway/env-layers';
import { formatCommand } from '@slipway/exec-line';
import { locateHome } from '@slipway/home';
import { startingEnv } from '@slipway/shell-env';
import { runProcess } from '@slipway/subprocess';
import { launchdAgent, systemdUnit, type Unit } from './units.js';

const EXIT_MS = 5000;
const UNLOAD_MS = 25_000;

type Command = readonly string[];

/** This home's service under this system's manager. */
export interface Service {
  readonly manager: 'systemd' | 'launchd';
  readonly name: string;
  readonly file: string;
  readonly render: (unit: Unit) => string;
  /** Fails if the manager cannot be reached. */
  readonly reload: Command;
  readonly enable: Command;
  readonly start: Command;
  readonly disable: Command;
}

export function locateService(env: Env, platform: string = process.platform): Service {
  const { HOME } = startingEnv({ env });
  const { root } = locateHome(env);
  const suffix =
    root === join(HOME, '.slipway') ? '' : `-${createHash('sha256').update(root).digest('hex').slice(0, 8)}`;
  const name = `slipway${suffix}`;

  if (platform === 'darwin') {
    const domain = `gui/${process.getuid?.()}`;
    const file = join(HOME, 'Library/LaunchAgents', `${name}.plist`);
    return {
      manager: 'launchd',
      name,
      file,
      render: launchdAgent,
      reload: ['launchctl', 'print-disabled', domain],
      enable: ['launchctl', 'bootstrap', domain, file],
      start: ['launchctl', 'kickstart', `${domain}/${name}`],
      disable: ['launchctl', 'bootout', `${domain}/${name}`],
    };
  }
  const systemctl = (...words: string[]): Command => ['systemctl', '--user', ...words];
  const unit = `${name}.service`;
  return {
    manager: 'systemd',
    name,
    render: systemdUnit,
    // Not XDG_CONFIG_HOME: the manager does not see a terminal's.
    file: join(HOME, '.config/systemd/user', unit),
    reload: systemctl('daemon-reload'),
    enable: systemctl('enable', '--now', unit),
    start: systemctl('start', unit),
    disable: systemctl('disable', '--now', unit),
  };
}

/** Gives what went wrong, if anything did. */
export async function runManager(command: Command, env: Env): Promise<string | undefined> {
  const { exitCode, stderr } = await runProcess(command, { env, cwd: '/', timeoutMs: 30_000 }).catch(
    ({ message }: Error) => ({ exitCode: 1, stderr: message }),
  );
  if (exitCode === 0) return undefined;
  return `\`${formatCommand(command)}\` failed: ${stderr.trim().split('\n')[0]}`;
}

/** Whether there is a service, and its manager has started it. `stopped` is the daemon that it is to follow. */
export async function startInstalled(env: Env, stopped?: { readonly pid: number }): Promise<boolean> {
  const { file, start } = locateService(env);
  if (!existsSync(file)) return false;
  // A daemon's socket closes before its process ends, and until then the manager takes a start for done.
  const deadline = performance.now() + EXIT_MS;
  if (stopped) while (isAlive(stopped.pid) && performance.now() < deadline) await delay(30);
  return (await runManager(start, env)) === undefined;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** `launchctl bootout` returns before the job is gone, and until then `bootstrap` fails with error 5. */
export async function enableService({ manager, enable }: Service, env: Env): Promise<string | undefined> {
  for (const deadline = performance.now() + UNLOAD_MS; ; await delay(500)) {
    const failure = await runManager(enable, env);
    const isUnloading = manager === 'launchd' && /\b(5|37):/.test(failure ?? '');
    if (!isUnloading || performance.now() > deadline) return failure;
  }
}
