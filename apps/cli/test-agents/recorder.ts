import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { agentHome, slipway } from '@slipway/testkit';
import { onTestFinished, type TestContext } from 'vitest';

type Rows = Record<string, string>;

/** A home with the real agents, and a server that refuses each request after noting its address and all its keys. */
export async function setUpRecorder(context: TestContext) {
  const seen = new Set<string>();
  let onPrompt = (): void => {};
  const server = createServer(({ method, url = '', headers }, response) => {
    const keys = [
      headers.authorization?.replace('Bearer ', ''),
      headers['x-api-key'],
      headers['x-goog-api-key'],
    ];
    if (keys.some(Boolean)) seen.add(`/${url.split('/')[1]} ${[...new Set(keys.filter(Boolean))].join('+')}`);
    // Codex tries a WebSocket first, and this status makes it give that up at once.
    response.writeHead(headers.upgrade ? 426 : 400).end('{}');
    if (method === 'POST') onPrompt();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const home = agentHome(context, `${url}/settings`);
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });

  return {
    home,
    url,
    cli,
    seen,
    exportInShell: (line: string) => home.write('.zshrc', `${home.read('.zshrc')}export ${line}\n`),
    setRows(agent: string, rows: Rows, rest: object = {}): void {
      const list = Object.entries(rows).map(([name, value]) => ({ name, value }));
      home.preferences({ 'agent-env-vars': { [agent]: list }, ...rest });
    },
    /** Runs the CLI up to the first prompt. Gives "/address key" for what arrived, or else the error. */
    async sent(...args: string[]): Promise<string> {
      seen.clear();
      const running = cli(...args);
      onPrompt = () => void running.kill();
      const { stderr } = await running;
      return [...seen].join(', ') || stderr;
    },
  };
}
