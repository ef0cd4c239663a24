import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export const BOT = 'bot:made-up-token';

export interface Forge {
  readonly url: string;
  readonly host: string;
  /** Each login and cookie that has come since the last call. */
  takeLogins(): string[];
  readonly headers: Record<string, unknown>[];
}

/** Asks for a login and records whichever comes. It has no repositories, so git gives up after one. */
export async function startForge(): Promise<Forge> {
  const logins = new Set<string>();
  const headers: Forge['headers'] = [];
  const server = createServer((request, response) => {
    const sent = ['authorization', 'cookie', 'private-token'].flatMap(
      (name) => request.headersDistinct[name] ?? [],
    );
    for (const value of sent) logins.add(value.replace(/^Basic (.*)/, (_, text: string) => atob(text)));
    headers.push(request.headers);
    response.writeHead(sent.length > 0 ? 403 : 401, { 'www-authenticate': 'Basic realm="test"' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const takeLogins = (): string[] => {
    const taken = [...logins];
    logins.clear();
    return taken;
  };
  return { url: `http://${host}`, host, takeLogins, headers };
}
