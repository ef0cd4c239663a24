import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { run, scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { checkHost, installOnHost, type Host, type RemoteError } from '../src/index.js';
import { hostOf, setUpHost } from './host.js';

test('a check says what is wrong with a host', async (context) => {
  const { far, here, there, options, addHost, sshd } = await setUpHost(context);
  await run(here, [
    'ssh-keygen',
    '-q',
    '-t',
    'ed25519',
    '-a',
    '1',
    '-N',
    'made-up',
    '-f',
    here.path('locked'),
  ]);
  addHost('down', 'Port 1');
  addHost('new', 'UserKnownHostsFile /dev/null');
  addHost('locked', `IdentityFile ${here.path('locked')}`);
  there.script('.slipway/bin/slipway', `echo "slipway: error: unknown command 'hosts'" >&2; exit 2`);
  const codeOf = (host: Host) => checkHost(host, options).catch(({ code }: RemoteError) => code);
  const hosts = [...['down', 'new', 'locked'].map(hostOf), far, { ...far, launcher: '/a$b' }];
  expect(await Promise.all(hosts.map(codeOf))).toEqual([
    'NO_ROUTE',
    'HOST_KEY',
    'NEEDS_PROMPT',
    'TOO_OLD',
    'INVALID_HOST',
  ]);
  // An ssh that tried to ask would send an empty password, which a host may count against the user.
  expect(sshd.log()).not.toMatch(/Failed (password|none)/);
});

test("a check finds a Slipway that only the login shell's PATH has", async (context) => {
  const { far, there, self, options } = await setUpHost(
    context,
    scratch({ '.bash_profile': 'PATH=~/npm:$PATH' }),
  );
  rmSync(there.path('.slipway'), { recursive: true });
  there.script('npm/slipway', `exec ${self.join(' ')} "$@"`);
  expect(await checkHost(far, options)).toEqual({ host: far, version: '9.9.9' });
});

test("an installation uses a version manager's Node and the login shell's home, and can be repeated", async (context) => {
  const { far, there, options } = await setUpHost(
    context,
    scratch({ '.bash_profile': 'export SLIPWAY_HOME=~/"my data"' }),
  );
  rmSync(there.path('.slipway'), { recursive: true });
  mkdirSync(there.path('.nvm/versions/node/v20/bin'), { recursive: true });
  symlinkSync(process.execPath, there.path('.nvm/versions/node/v20/bin/node'));
  await expect(checkHost(far, options)).rejects.toMatchObject({ code: 'NO_SLIPWAY' });

  const host = { ...far, launcher: there.path('my data/bin/slipway') };
  for (const build of ['first', 'second']) {
    there.write('build/note', build);
    expect(await installOnHost(far, there.path('build'), options)).toEqual({ host, version: '9.9.9' });
    expect(there.read('my data/app/dist/note')).toBe(build);
  }
});
