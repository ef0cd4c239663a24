import { isatty } from 'node:tty';
import { locateHome } from '@slipway/launch';
import { readPreferences } from '@slipway/preferences';
import type { Host, RemoteOptions } from '@slipway/remote';
import { UsageError } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import { printWarnings } from '../ui/output.js';
import { formatProblem } from '@slipway/preferences/schema';

export async function listHosts(): Promise<Host[]> {
  const { hosts = new Map(), problems } = await readPreferences(locateHome(process.env).preferences);
  printWarnings(
    problems
      .filter(({ path }) => path[0] === 'hosts')
      .map((problem) => ({ message: formatProblem(problem) })),
  );
  return [...hosts].map(([name, { ssh = name, via, launcher }]) => ({ name, ssh, via, launcher }));
}

export async function findHost(name: string): Promise<Host> {
  const hosts = await listHosts();
  const host = hosts.find((item) => item.name === name);
  if (host) return host;
  const known = hosts.length > 0 ? `The hosts are ${hosts.map((item) => item.name).join(', ')}. ` : '';
  throw new UsageError(
    `There is no host "${name}"`,
    `${known}\`slipway hosts add NAME DESTINATION\` adds one.`,
  );
}

export function remoteOptions({ hostTimeout }: { readonly hostTimeout?: number } = {}): RemoteOptions {
  return {
    env: process.env,
    socketFolder: locateHome(process.env).run,
    mayPrompt: isatty(2),
    contactTimeoutMs: hostTimeout,
    signal: interruptSignal(),
  };
}
