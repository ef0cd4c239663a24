import { pipeline } from 'node:stream/promises';
import { quoteCommand } from '@slipway/exec-line';
import { RemoteError } from '../error.js';
import { planRoute } from '../ssh/command.js';
import { connect } from '../ssh/start.js';
import type { Host, RemoteExit, RemoteOptions } from '../types.js';

const NO_SCRIPT_STATUS = 87;

/** Runs `line` on this process's terminal. A host's own command makes no terminal there, so `script` does. */
export async function runInTerminalVia(
  host: Host,
  line: string,
  options: RemoteOptions,
): Promise<RemoteExit> {
  const { stdin, stdout, stderr } = process;
  const inTerminal = quoteCommand(
    [
      'env',
      'SHELL=/bin/sh',
      `TERM=${options.env.TERM ?? 'xterm'}`,
      'script',
      '-qefc',
      `stty rows ${stdout.rows ?? 24} cols ${stdout.columns ?? 80}; exec ${line}`,
      '/dev/null',
    ],
    'posix',
  );
  const whole = quoteCommand(
    ['/bin/sh', '-c', `command -v script >/dev/null || exit ${NO_SCRIPT_STATUS}; exec ${inTerminal}`],
    'posix',
  );
  const connection = connect(await planRoute(host, options, [], whole), options);
  options.signal?.addEventListener('abort', connection.close);
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.pipe(connection.stdin);
  try {
    const [exitCode] = await Promise.all([
      connection.exited,
      pipeline(connection.stdout, stdout, { end: false }).catch(() => {}),
      pipeline(connection.stderr, stderr, { end: false }).catch(() => {}),
    ]);
    options.signal?.throwIfAborted();
    if (exitCode === NO_SCRIPT_STATUS)
      throw new RemoteError(
        'FAILED',
        `${host.name} lacks the program "script", which makes a terminal there`,
        'Install util-linux there.',
      );
    return { exitCode: exitCode ?? null, signal: null };
  } finally {
    options.signal?.removeEventListener('abort', connection.close);
    stdin.unpipe(connection.stdin).pause();
    if (stdin.isTTY) stdin.setRawMode(false);
    connection.close();
  }
}
