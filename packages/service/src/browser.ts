import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Env } from '@slipway/env-layers';
import { locateHome, type Home } from '@slipway/home';
import { updateFile } from '@slipway/store';
import { startDetached } from '@slipway/subprocess';
import * as z from 'zod/mini';
import { callDaemon } from './client.js';

export async function signInLink(home: Home, forwardedPort?: number): Promise<string> {
  return (await callDaemon(home, 'POST', '/tickets', z.object({ url: z.string() }), { forwardedPort })).url;
}

/** Whether a browser took it. The link goes through a private file, since every user can read an argv. */
export async function openPage(env: Env, link: string): Promise<boolean> {
  const hasDisplay = env.DISPLAY ?? env.WAYLAND_DISPLAY;
  const opener =
    env.BROWSER?.split(':')[0] || (process.platform === 'darwin' ? 'open' : hasDisplay && 'xdg-open');
  if (!opener) return false;
  const file = join(locateHome(env).run, 'sign-in.html');
  await updateFile(
    file,
    () => `<!doctype html><title>Slipway</title><meta http-equiv="refresh" content="0;url=${link}">\n`,
  );

  const { ended } = await startDetached([opener, pathToFileURL(file).href], { env, cwd: '/' });
  const patience = new AbortController();
  // A browser that was not running yet does not return.
  return Promise.race([
    ended.then(({ exitCode }) => exitCode === 0),
    delay(1500, true, { signal: patience.signal }),
  ]).finally(() => patience.abort());
}
