import { existsSync, rmSync } from 'node:fs';
import type { Env } from '@slipway/env-layers';
import { formatCommand } from '@slipway/exec-line';
import { locateHome, writeLauncher } from '@slipway/home';
import { updateFile } from '@slipway/store';
import { enableService, locateService, runManager } from './manager.js';
import { stopDaemon } from './life-cycle.js';
import { emptyStderrFile, readStartError, stderrFileOf } from './stderr-file.js';

interface Warning {
  readonly code: 'NOT_ENABLED' | 'NOT_DISABLED';
  readonly message: string;
  readonly hint?: string;
}

/** The unit starts the launcher, so that it survives a move of Node or Slipway. */
export function describeService(
  env: Env,
  port?: number,
  platform?: string,
): { file: string; content: string } {
  const { name, file, render } = locateService(env, platform);
  const home = locateHome(env);
  const argv = [home.launcher, 'daemon', 'run', ...(port === undefined ? [] : ['--port', String(port)])];
  return { file, content: render({ name, argv, root: home.root, stderrFile: stderrFileOf(home) }) };
}

/** The service that is installed for this home, if one is. `startError` is what the daemon last said as it failed to start. */
export function inspectService(
  env: Env,
): { manager: 'systemd' | 'launchd'; file: string; startError?: string } | undefined {
  const { manager, file } = locateService(env);
  return existsSync(file) ? { manager, file, startError: readStartError(locateHome(env)) } : undefined;
}

/** Writes the unit, and hands the daemon over to the manager. If that cannot be reached, the unit stays, with a warning. */
export async function installService(
  env: Env,
  self: readonly string[],
  port?: number,
): Promise<{ file: string; enabled: boolean; warnings: Warning[] }> {
  const home = locateHome(env);
  const service = locateService(env);
  const { reload, enable, disable } = service;
  const { file, content } = describeService(env, port);
  await writeLauncher(home, self);
  await updateFile(file, () => content);
  emptyStderrFile(home);

  let failure = await runManager(reload, env);
  if (!failure) {
    await runManager(disable, env);
    await stopDaemon(home);
    failure = await enableService(service, env);
  }
  const hint = `In a login session of this user, run: ${[reload, enable].map(formatCommand).join(' && ')}`;
  const message = `The service is not enabled, since ${failure}`;
  return { file, enabled: !failure, warnings: failure ? [{ code: 'NOT_ENABLED', message, hint }] : [] };
}

export async function uninstallService(
  env: Env,
): Promise<{ file: string; removed: boolean; warnings: Warning[] }> {
  const { file, disable, reload } = locateService(env);
  if (!existsSync(file)) return { file, removed: false, warnings: [] };
  const message = await runManager(disable, env);
  rmSync(file);
  await runManager(reload, env);
  return { file, removed: true, warnings: message ? [{ code: 'NOT_DISABLED', message }] : [] };
}
