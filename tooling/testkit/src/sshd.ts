import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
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
export async function startSshd(
  context: Parameters<typeof need>[0] & { onTestFinished(end: () => void): void },
  home: Scratch,
): Promise<Sshd> {
  const program = need(context, 'sshd');
  const [hostKey, key] = [home.path('sshd/host'), home.path('sshd/user')];
  const port = await freePort();
  // The default exchange of keys takes several times as long.
  const config = home.write(
    'sshd/config',
    `ListenAddress 127.0.0.1:${port}\nHostKey ${hostKey}\nAuthorizedKeysFile ${key}.pub\nPidFile none\nStrictModes no\nUsePAM no
MaxStartups 100\nKexAlgorithms curve25519-sha256\nPermitUserRC no\nKbdInteractiveAuthentication no\nSetEnv HOME=${home.home} SHELL=${home.env.SHELL}
ForceCommand cd && exec "$SHELL" -c "$SSH_ORIGINAL_COMMAND"\n`,
  );
  const keygen = [need(context, 'ssh-keygen'), '-q', '-t', 'ed25519', '-N', '', '-C', 'test', '-f'];
  await Promise.all([hostKey, key].map((file) => run(home, [...keygen, file])));

  // Run as root, sshd wants this empty folder, which only its service would make.
  if (process.getuid?.() === 0) mkdirSync('/run/sshd', { recursive: true, mode: 0o755 });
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

/** Skips a test that asks sshd for a terminal where it cannot give one. */
export function needSshTerminal(context: TestContext): void {
  if (process.getuid?.() === 0 || process.platform !== 'linux' || process.env.SLIPWAY_REQUIRE_ALL === '1')
    return;
  const mount = readFileSync('/proc/mounts', 'utf8')
    .split('\n')
    .findLast((line) => line.includes(' /dev/pts '));
  if (!mount?.includes('gid='))
    context.skip(
      '/dev/pts is mounted without gid=, so only root can give a terminal to the group tty, as sshd does',
    );
}

/** A TCP relay to a port on loopback, whose connections a test can cut. */
export async function startRelay(context: TestContext, to: number): Promise<{ port: number; cut(): void }> {
  const sockets = new Set<Socket>();
  const cut = (): void => sockets.forEach((socket) => socket.destroy());
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: to, host: '127.0.0.1', noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.onTestFinished(() => {
    cut();
    server.close();
  });
  return { port: (server.address() as AddressInfo).port, cut };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
