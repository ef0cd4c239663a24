import { API_BASE } from '../operation.js';
import type { Transport } from './transport.js';

export function overSocket(socketPath: string): Transport {
  // An import would have to be resolved by a bundler for the browser.
  const { request } = process.getBuiltinModule('node:http');
  return ({ method, path, body, signal }) =>
    new Promise((resolve, reject) => {
      // No connection is kept, since a restart of the daemon would leave a dead one.
      request({ socketPath, method, path: API_BASE + path, signal, agent: false }, (response) =>
        resolve({ status: response.statusCode, text: response.setEncoding('utf8') }),
      )
        .on('error', reject)
        .end(JSON.stringify(body));
    });
}
