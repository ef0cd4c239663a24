import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { APIS, type ModelReply, type ModelTurn } from './model-apis.js';

export interface ModelRequest extends ModelTurn {
  /** From whichever header carried it. */
  key: string;
}

export interface ModelServer {
  url: string;
  requests: ModelRequest[];
}

/** A loopback mock of the Anthropic, OpenAI and Gemini APIs, for the running test. */
export async function modelServer(
  reply: (turn: ModelRequest) => ModelReply | Promise<ModelReply> = () => ({ text: 'pong' }),
  onFinished: (close: () => void) => void = onTestFinished,
): Promise<ModelServer> {
  const requests: ModelRequest[] = [];

  async function answer(url: string, key: string, body: string, response: ServerResponse): Promise<void> {
    const api = APIS.find(({ path }) => path.test(url));
    if (!api || !body) return void response.writeHead(404).end('{}');
    const turn = { ...api.read(JSON.parse(body), url), key };
    requests.push(turn);
    const result = turn.sideReply ? { text: turn.sideReply } : await reply(turn);
    if ('failure' in result && result.failure) {
      const { status, body: error, headers: own } = api.failures[result.failure];
      // The two headers ask an agent to be quick about its own retries.
      const headers = {
        'content-type': 'application/json',
        'x-should-retry': 'false',
        'retry-after-ms': '1',
        ...own,
      };
      return void response.writeHead(status, headers).end(JSON.stringify(error));
    }
    if ('status' in result)
      return void response.writeHead(result.status ?? 500).end('{"error":{"message":"refused by the mock"}}');
    api.write(response, result, turn);
  }

  const server = createServer((request, response) => {
    const { authorization, 'x-api-key': apiKey, 'x-goog-api-key': googleKey } = request.headers;
    const key = String(authorization?.replace('Bearer ', '') ?? apiKey ?? googleKey ?? '');
    text(request)
      .then((body) => answer(request.url ?? '', key, body, response))
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
