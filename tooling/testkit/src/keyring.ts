import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { expect, type TestContext } from 'vitest';
import { need } from './programs.js';
import { run } from './run.js';
import type { Scratch } from './scratch.js';

/** A real, unlocked Secret Service on a bus of its own, which ends with the scratch home. It gives the variables that lead to it. */
export async function startKeyring(context: TestContext, home: Scratch): Promise<Record<string, string>> {
  for (const program of ['dbus-daemon', 'dbus-send', 'gnome-keyring-daemon', 'secret-tool'])
    need(context, program);
  mkdirSync(home.path('runtime'), { mode: 0o700 });
  const env = {
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${home.path('runtime/bus')}`,
    XDG_RUNTIME_DIR: home.path('runtime'),
  };
  const bus = run(
    home,
    ['dbus-daemon', '--session', '--nofork', '--print-address', `--address=${env.DBUS_SESSION_BUS_ADDRESS}`],
    { env },
  );
  await once(bus.stdout, 'data');
  const keyring = run(home, ['gnome-keyring-daemon', '--foreground', '--unlock', '--components=secrets'], {
    env,
    input: 'made-up',
  });
  context.onTestFinished(() => [bus, keyring].forEach((program) => program.kill()));
  const listNames = [
    'dbus-send',
    '--session',
    '--print-reply',
    '--dest=org.freedesktop.DBus',
    '/',
    'org.freedesktop.DBus.ListNames',
  ];
  await expect
    .poll(async () => (await run(home, listNames, { env })).stdout)
    .toContain('org.freedesktop.secrets');
  return env;
}
