import { API_BASE } from '../operation.js';
import { iterate, type Transport } from './transport.js';

export function overHttp(origin: string, getToken: () => string): Transport {
  return async ({ method, path, body, signal }) => {
    const response = await fetch(origin + API_BASE + path, {
      method,
      headers: { authorization: `Bearer ${getToken()}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal,
    });
    return { status: response.status, text: iterate(response.body?.pipeThrough(new TextDecoderStream())) };
  };
}
