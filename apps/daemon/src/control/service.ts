import { existsSync, rmSync } from 'node:fs';
import type { Env } from '@slipway/env-layers';
import { formatCommand } from '@slipway/exec-line';
import { locateHome, writeLauncher, type Warning } from '@slipway/launch';
import { updateFile } from '@slipway/store';
import { locateService, tell } from './manager.js';
import { stopDaemon } from './process.js';

/** The unit starts the launcher, so that it survives a move of Node or Slipway. */
export function describeService(
  env: Env,
  port?: number,
  platform?: string,
): { file: string; content: string } {
  const { name, file, render } = locateService(env, platform);
  const { root, launcher } = locateHome(env);
  const argv = [launcher, 'daemon', 'run', ...(port === undefined ? [] : ['--port', String(port)])];
  return { file, content: render({ name, argv, root }) };
}

/** Writes the unit, and hands the daemon over to the manager. If that cannot be reached, the unit stays, with a warning. */
export async function installService(
  env: Env,
  self: readonly string[],
  port?: number,
): Promise<{ file: string; enabled: boolean; warnings: Warning[] }> {
  const home = locateHome(env);
  const { reload, enable, disable } = locateService(env);
  const { file, content } = describeService(env, port);
  await writeLauncher(home, self);
  await updateFile(file, () => content);

  let failure = await tell(reload, env);
  if (!failure) {
    await tell(disable, env);
    await stopDaemon(home);
    failure = await tell(enable, env);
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
  const message = await tell(disable, env);
  rmSync(file);
  await tell(reload, env);
  return { file, removed: true, warnings: message ? [{ code: 'NOT_DISABLED', message }] : [] };
}
