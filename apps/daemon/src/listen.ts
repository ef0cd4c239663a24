import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { advise } from '@slipway/errors';
import { DAEMON_FORMAT, type Home } from '@slipway/home';
import { claimHome, type Claim, type DaemonInfo } from '@slipway/service';
import { updateFile } from '@slipway/store';
import type { App } from './api/app.js';
import { relayWebSockets } from './api/web-socket.js';
import { DaemonError } from './error.js';

/** Serves the app on the home's socket, and on a port of 127.0.0.1. */
export async function listen(
  home: Home,
  { version, port = 0 }: { version: string; port?: number },
  app: App,
): Promise<Claim> {
  let info: DaemonInfo;
  const lastPortFile = join(home.run, 'last-port');
  function serve(isPrivate: boolean): Server {
    const fetch = (request: Request): Response | Promise<Response> => app.fetch(request, { isPrivate, info });
    const listener = getRequestListener(fetch);
    return createServer((request, response) => void listener(request, response)).on(
      'upgrade',
      relayWebSockets(fetch),
    );
  }
  const [network, local] = [serve(false), serve(true)];

  async function openPort(): Promise<DaemonInfo> {
    const tryPort = (wanted: number): Promise<unknown> =>
      once(network.listen(wanted, '127.0.0.1'), 'listening');
    // An open page knows only the last one.
    const last = await readFile(lastPortFile, 'utf8').then(Number, () => 0);
    await (
      port
        ? tryPort(port)
        : Promise.resolve(last)
            .then(tryPort)
            .catch(() => tryPort(0))
    ).catch((error: Error) => {
      throw new DaemonError(
        'PORT_IN_USE',
        `Cannot listen on port ${port}: ${error.message}`,
        advise`Name another with ${{ action: 'set-option', option: 'port' }}.`,
      );
    });
    const taken = (network.address() as AddressInfo).port;
    await updateFile(lastPortFile, () => String(taken)).catch(() => {});
    const url = `http://127.0.0.1:${taken}`;
    info = {
      pid: process.pid,
      version,
      url,
      startedAt: new Date().toISOString(),
      format: DAEMON_FORMAT,
      port,
    };
    return info;
  }

  const claim = await claimHome(home, local, openPort).catch((error: unknown) => {
    network.close();
    throw error;
  });
  return {
    ...claim,
    release() {
      network.close().closeAllConnections();
      local.closeAllConnections();
      claim.release();
    },
  };
}
