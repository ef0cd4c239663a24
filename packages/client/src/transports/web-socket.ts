import { API_BASE } from '../operation.js';
import { iterate, type Transport } from './transport.js';

const NORMAL_CLOSURE = 1000;

export function overWebSocket(origin: string, getToken: () => string): Transport {
  return async ({ method, path, body, signal }) => {
    const socket = new WebSocket(`${origin.replace(/^http/, 'ws')}${API_BASE}/stream`);
    const text = new ReadableStream<string>({
      start(chunks) {
        socket.onopen = () =>
          socket.send(JSON.stringify({ route: `${method} ${path}`, token: getToken(), body }));
        socket.onmessage = ({ data }) => chunks.enqueue(String(data));
        socket.onerror = () => chunks.error(new Error('The connection failed'));
        socket.onclose = ({ code }) =>
          code === NORMAL_CLOSURE
            ? chunks.close()
            : chunks.error(new Error(`It closed with the code ${code}`));
        // A daemon that hangs would never confirm the closing.
        signal.addEventListener('abort', () => {
          socket.onmessage = socket.onclose = null;
          socket.close();
          chunks.error(signal.reason);
        });
      },
    });
    return { text: iterate(text) };
  };
}
