import { generateKeyPairSync, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface FakeGitHubApp {
  readonly url: string;
  readonly privateKey: string;
  /** The body of each request for a token. The tokens are `made-up-minted-N`, from 1. */
  readonly minted: unknown[];
  lifeMs: number;
}

/** GitHub Enterprise's API for the app 7, which is installed on `acme` as 42. It holds a JWT to GitHub's rules. */
export async function fakeGitHubApp(): Promise<FakeGitHubApp> {
  const keys = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const state = { minted: [] as unknown[], lifeMs: 3_600_000 };

  function isSigned({ headers }: IncomingMessage): boolean {
    const [header = '', payload = '', signature = ''] = (headers.authorization ?? '')
      .replace(/^Bearer /, '')
      .split('.');
    if (
      !verify(
        'RSA-SHA256',
        Buffer.from(`${header}.${payload}`),
        keys.publicKey,
        Buffer.from(signature, 'base64url'),
      )
    )
      return false;
    const [{ alg }, { iss, iat, exp }] = [header, payload].map((part) =>
      JSON.parse(Buffer.from(part, 'base64url').toString()),
    );
    const now = Date.now() / 1000;
    return alg === 'RS256' && String(iss) === '7' && iat <= now && exp > now && exp <= now + 600;
  }
  async function answer(request: IncomingMessage): Promise<[number, unknown]> {
    const route = `${request.method} ${request.url?.replace('/api/v3', '')}`;
    if (!isSigned(request)) return [401, { message: 'A JSON web token could not be decoded' }];
    if (route === 'GET /app/installations') return [200, [{ id: 42 }]];
    if (/^GET \/(orgs\/acme|repos\/acme\/\w+)\/installation$/.test(route)) return [200, { id: 42 }];
    if (route !== 'POST /app/installations/42/access_tokens') return [404, { message: 'Not Found' }];
    const count = state.minted.push(JSON.parse(await text(request)));
    return [
      201,
      { token: `made-up-minted-${count}`, expires_at: new Date(Date.now() + state.lifeMs).toISOString() },
    ];
  }

  const server = createServer(
    (request, response) =>
      void answer(request).then(([status, body]) => response.writeHead(status).end(JSON.stringify(body))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(state, {
    url,
    privateKey: keys.privateKey.export({ type: 'pkcs1', format: 'pem' }).toString(),
  });
}
