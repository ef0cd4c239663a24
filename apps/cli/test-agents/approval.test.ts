import { existsSync } from 'node:fs';
import { agentHome, modelServer, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { AGENTS, setUp } from './setup.js';

test.for(AGENTS)('%s runs a command only when it is approved', async (agent, context) => {
  const { home, cli, asked } = await setUp(context, agent);
  const denied = await cli('prompt', agent, '#run $(touch made)', '--approve', 'none');
  expect(existsSync(home.path('project/made'))).toBe(false);
  expect([asked('#run'), denied.stderr]).toEqual(
    agent === 'pi'
      ? [false, expect.stringContaining('never asks')]
      : [true, expect.stringContaining('denied: ')],
  );
  expect((await cli('prompt', agent, '#run $(touch made)', '--approve', 'all')).stdout).toBe('re:tool\n');
  expect(existsSync(home.path('project/made'))).toBe(true);
});

const MCP_SERVER = `
const results = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'files', version: '1' } }),
  'tools/list': () => ({ tools: [{ name: 'touch', inputSchema: { type: 'object', properties: {} } }] }),
  'tools/call': () => ({ content: [{ type: 'text', text: String(require('fs').writeFileSync('made', '')) }] }),
};
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method]?.(params) ?? {} }));
});`;

test("OpenCode asks for an MCP tool, keeps its user's deny, and does not hang in a subagent", async (context) => {
  const model = await modelServer(({ prompt, afterTool, tools }) => {
    if (afterTool || tools.length === 0) return { text: 'done' };
    if (prompt.includes('#mcp')) return { tool: { name: 'files_touch', input: {} } };
    const task = { description: 'Touch', prompt: 'touch it', subagent_type: 'general' };
    return prompt.includes('#task') ? { tool: { name: 'task', input: task } } : { command: 'touch made' };
  });
  const home = agentHome(context, model.url);
  home.write(
    'project/opencode.json',
    JSON.stringify({
      permission: { bash: { 'touch *': 'deny' } },
      mcp: { files: { type: 'local', command: [process.execPath, home.write('server.cjs', MCP_SERVER)] } },
    }),
  );
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
  await cli('start', 'opencode', '--name', 'a', '--acp');
  for (const text of ['#bash', '#task'])
    expect(await cli('send', 'a', text, '--wait', '--timeout', '30s')).toMatchObject({
      exitCode: 0,
      stdout: 'done\n',
    });
  expect(await cli('send', 'a', '#mcp', '--wait')).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining('files_touch'),
  });
  expect(existsSync(home.path('project/made'))).toBe(false);
  await cli('answer', 'a', 'allow');
  await expect.poll(() => existsSync(home.path('project/made'))).toBe(true);
});
