import { scratch, scriptedMcpServer } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { probeMcpServer, readMcpServers } from '../src/index.js';

function read(text: string, keepsReferences?: boolean) {
  const home = scratch({ 'mcp.json': text });
  return readMcpServers(home.path('mcp.json'), {
    env: { PATH: '/bin', KEY: 'made-up' },
    cwd: home.home,
    keepsReferences,
  });
}

test('variables come from the environment, and a file may have comments and a mark', async () => {
  const text = `\ufeff{ // ours
    "mcpServers": {
      "a": { "command": "sh", "args": ["\${PORT:-80}", 1], "env": { "K": "\${KEY}" } },
      "b": { "url": "http://127.0.0.1/", "headers": { "Authorization": "Bearer \${env:KEY}" } },
      "c": { "command": "sh", "disabled": true },
    } }`;
  expect(await read(text)).toEqual([
    { name: 'a', command: '/bin/sh', args: ['80', '1'], env: [{ name: 'K', value: 'made-up' }] },
    {
      name: 'b',
      type: 'http',
      url: 'http://127.0.0.1/',
      headers: [{ name: 'Authorization', value: 'Bearer made-up' }],
    },
  ]);
  expect(JSON.stringify(await read(text, true))).not.toContain('made-up');
});

test.for([
  ['{"mcpServers":\n{"a" 1}}', ':2 is no JSON'],
  ['{}', 'has no "mcpServers"'],
  ['{"mcpServers": {"a": {}}}', 'neither'],
  ['{"mcpServers": {"a": {"command": "${GONE}"}}}', 'needs GONE'],
])('%s is refused', async ([text = '', why]) => {
  await expect(read(text)).rejects.toThrow(why);
});

test('a server that answers is well, and one that stays silent is not', async () => {
  const { env, home: cwd } = scratch();
  const probe = ([command = '', ...args]: string[], timeoutMs?: number) =>
    probeMcpServer({ name: 'a', command, args, env: [] }, { env, cwd, timeoutMs });
  expect(await probe(scriptedMcpServer())).toBeUndefined();
  expect(await probe(['sleep', '600'], 100)).toBe('gave no answer in 0.1 s');
});
