import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { SERVE_ARGS } from '../envelope.js';
import { RemoteError } from '../error.js';
import type { Host, RemoteOptions } from '../types.js';
import { planVia } from '../via/route.js';

/** A program to start, whose stdin and output reach another machine. */
export interface Route {
  readonly host: Host;
  readonly argv: readonly string[];
  readonly env: RemoteOptions['env'];
  /** `line` is written first, and nothing else before `ready` has come back. */
  readonly opening?: { readonly line: string; readonly ready: string };
}

export const NO_SLIPWAY_STATUS = 86;
// While it binds the socket, ssh adds 17 characters to the path.
const MOST_SOCKET_BYTES = 103 - 17;

/**
 * The line that the host's login shell reads. It has no backslash, `!`, line end or inner single quote,
 * which is what makes it mean the same in sh, fish, tcsh and nu.
 */
export function serveLine({ name, launcher }: Host, terminalId?: string): string {
  if (launcher !== undefined && /[^\p{L}\p{N} _./@+-]/u.test(launcher))
    throw new RemoteError(
      'INVALID_HOST',
      `The launcher of ${name} has a character in its path that some shell would act on`,
      'Link it to a plainer path there.',
    );
  const usual = launcher ?? '${SLIPWAY_HOME:-$HOME/.slipway}/bin/slipway';
  const args = [...SERVE_ARGS, ...(terminalId ? [terminalId] : [])].join(' ');
  return `/bin/sh -c 'l="${usual}"; test -x "$l" || l=$(command -v slipway) || exit ${NO_SLIPWAY_STATUS}; exec "$l" ${args}'`;
}

/** The user's own ssh, with options added only where their config says nothing. Or the host's own command. */
export async function planRoute(
  host: Host,
  { env: callerEnv, socketFolder, mayPrompt, signal }: RemoteOptions,
  flags: readonly string[],
  line?: string,
): Promise<Route> {
  // A config with SendEnv would pass on the rows of an agent that calls this.
  const rows = callerEnv.SLIPWAY_ROW_NAMES?.split(' ') ?? [];
  const env = {
    ...Object.fromEntries(Object.entries(callerEnv).filter(([name]) => !rows.includes(name))),
    // BatchMode does not reach the ssh that connects to a jump host.
    ...(!mayPrompt && { SSH_ASKPASS_REQUIRE: 'never' }),
  };
  if (host.via !== undefined) return planVia(host, env, line === '/bin/sh' ? undefined : line);
  const config = await readConfig(host, env, signal);
  const settings = [
    'RemoteCommand=none',
    ...(mayPrompt ? [] : ['BatchMode=yes']),
    // Without this, a connection that has died in silence would be shared for good.
    ...(/^serveraliveinterval 0$/m.test(config) ? ['ServerAliveInterval=5'] : []),
    ...(/^controlpath /m.test(config) ? [] : shareConnection(socketFolder, config)),
  ];
  const options = settings.flatMap((setting) => ['-o', setting]);
  return { host, env, argv: ['ssh', ...flags, ...options, '--', host.ssh, ...(line ? [line] : [])] };
}

async function readConfig(
  { name, ssh }: Host,
  env: Route['env'],
  cancelSignal?: AbortSignal,
): Promise<string> {
  const result = await execa('ssh', ['-G', '-T', '--', ssh], {
    env,
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
    timeout: 10_000,
    cancelSignal,
  });
  cancelSignal?.throwIfAborted();
  if (result.code === 'ENOENT')
    throw new RemoteError('NO_SSH', 'ssh was not found on PATH', "Install OpenSSH's client.");
  if (result.failed)
    throw new RemoteError(
      'INVALID_HOST',
      `ssh cannot work out how to reach ${name}: ${result.stderr.split('\n')[0]}`,
      `\`ssh -G ${ssh}\` shows the same.`,
    );
  return result.stdout;
}

/** The socket is named after the whole config, so a change to it leads to a new connection. */
function shareConnection(folder: string | undefined, config: string): string[] {
  if (folder === undefined) return [];
  const path = join(folder, `ssh-${createHash('sha256').update(config).digest('hex').slice(0, 10)}`);
  if (Buffer.byteLength(path) > MOST_SOCKET_BYTES || /["\\$]/.test(path)) return [];
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return ['ControlMaster=auto', `ControlPath="${path.replaceAll('%', '%%')}"`, 'ControlPersist=300'];
}
