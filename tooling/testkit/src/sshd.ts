import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { userInfo } from 'node:os';
import type { TestContext } from 'vitest';
import { need } from './programs.js';
import { run } from './run.js';
import type { Scratch } from './scratch.js';

export interface Sshd {
  port: number;
  /** What it has logged. */
  log(): string;
  /** The private key that it accepts, and a known_hosts file with its own. */
  key: string;
  knownHosts: string;
  /** A block for ssh's config that reaches it as `alias`. `settings` come first, and so win. */
  host(alias: string, ...settings: string[]): string;
}

/** A real sshd on loopback, whose sessions have `home` in place of the user's own. It ends with the home. */
export async function startSshd(context: TestContext, home: Scratch): Promise<Sshd> {
  const program = need(context, 'sshd');
  const [hostKey, key] = [home.path('sshd/host'), home.path('sshd/user')];
  const port = await freePort();
  const config = home.write(
    'sshd/config',
    `ListenAddress 127.0.0.1:${port}\nHostKey ${hostKey}\nAuthorizedKeysFile ${key}.pub\nPidFile none\nStrictModes no\nUsePAM no
PermitUserRC no\nKbdInteractiveAuthentication no\nSetEnv HOME=${home.home} SHELL=${home.env.SHELL}
ForceCommand cd && eval "$SSH_ORIGINAL_COMMAND"\n`,
  );
  for (const file of [hostKey, key])
    await run(home, [need(context, 'ssh-keygen'), '-q', '-t', 'ed25519', '-N', '', '-C', 'test', '-f', file]);

  const server = run(home, [program, '-D', '-e', '-f', config]);
  context.onTestFinished(() => void server.kill('SIGKILL'));
  let log = '';
  server.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  const [said] = await once(server.stderr, 'data');
  if (!String(said).includes('listening')) throw new Error(`sshd did not start: ${said}`);

  const knownHosts = home.write('sshd/known_hosts', `[127.0.0.1]:${port} ${home.read('sshd/host.pub')}`);
  const defaults = [
    'HostName 127.0.0.1',
    `Port ${port}`,
    `User ${userInfo().username}`,
    `UserKnownHostsFile ${knownHosts}`,
    'IdentitiesOnly yes',
    'IdentityAgent none',
  ];
  const host: Sshd['host'] = (alias, ...settings) => {
    const identity = settings.some((setting) => setting.startsWith('IdentityFile'))
      ? []
      : [`IdentityFile ${key}`];
    return `Host ${alias}\n${[...settings, ...identity, ...defaults].join('\n')}\n`;
  };
  return { port, log: () => log, key, knownHosts, host };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
