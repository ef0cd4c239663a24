// Speaks the protocol itself, since Slipway's client would hide the order of what an agent sends.
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { createCatalog } from '@slipway/agents';
import { agentHome, modelServer, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

const REPLY = Array.from({ length: 1000 }, (_, index) => index * 7919).join(' ');
const TURNS = 5;
const IN_TIME = createCatalog().agents.flatMap(({ id, sendsTextInTime }) => (sendsTextInTime ? [id] : []));

test.for(IN_TIME)('%s sends all of its text before it ends a turn', async (agent, context) => {
  const home = agentHome(context, (await modelServer(() => ({ text: REPLY }))).url);
  const cwd = home.path('project');
  const child = slipway(home, ['acp', agent], { cwd, input: null });
  let text = '';
  let answer = (_result: { sessionId?: string; text: string }): void => {};
  createInterface({ input: child.stdout }).on('line', (line) => {
    const { method, params, result, error } = JSON.parse(line);
    if (params?.update?.sessionUpdate === 'agent_message_chunk') text += params.update.content.text;
    if (!method) answer({ ...result, text: error?.message ?? text });
  });
  let id = 0;
  const call = (method: string, params: object): Promise<Parameters<typeof answer>[0]> =>
    new Promise((resolve) => {
      [answer, text] = [resolve, ''];
      child.stdin?.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    });

  await call('initialize', { protocolVersion: 1, clientCapabilities: {} });
  const { sessionId } = await call('session/new', { cwd, mcpServers: [] });
  for (let turn = 0; turn < TURNS; turn++) {
    const atEnd = await call('session/prompt', {
      sessionId,
      prompt: [{ type: 'text', text: `Say ${turn}` }],
    });
    expect(atEnd.text).toContain(REPLY);
    await delay(150);
    expect(text).toBe(atEnd.text);
  }
  child.stdin?.end();
  await child;
});
