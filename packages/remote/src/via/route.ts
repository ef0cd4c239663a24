import { randomBytes } from 'node:crypto';
import type { Route } from '../ssh/command.js';
import type { Host } from '../types.js';

/**
 * A route through the host's own command. Some such commands pass their arguments on as they are, and others join
 * them for a shell, so the only argument is `/bin/sh`, and the line goes to that on stdin.
 */
export function planVia({ via, ...host }: Host, env: Route['env'], line?: string): Route {
  const ready = `ready-${randomBytes(8).toString('hex')}`;
  return {
    host: { ...host, via },
    env,
    argv: ['/bin/sh', '-c', `exec ${via} /bin/sh`],
    // A shell reads ahead, so nothing may follow the line until it has been read.
    opening: line === undefined ? undefined : { line: `echo ${ready}; exec ${line}\n`, ready: `${ready}\n` },
  };
}
