import { CLI, scriptedAgent, scriptedMcpServer, slipway } from '@slipway/testkit';
import { test, type TestContext } from 'vitest';
import { sessionHome } from './session-home.js';

const setUp = (context: TestContext) => sessionHome(context, { agents: { mine: { acp: scriptedAgent() } } });
const calling = (line: string): string => `sh ${CLI.join(' ')} ${line}`;

test.concurrent("a session's prompt has it as its source, and no wait goes in a circle", async (context) => {
  const { home, expect, cli, out, json } = setUp(context);
  for (const name of 'ab') await cli(`start mine --name ${name}`);
  expect(await out('send a --wait', calling('send a hello --wait'))).toContain('a would wait for itself');
  home.script('back', `${CLI.join(' ')} send a hello --wait`);
  expect(await out('send a --wait', calling('send b "sh ~/back" --wait'))).toContain('in a circle: b, a, b');
  expect(await json('history b')).toMatchObject({ turns: [{ source: 'session:a' }] });
  expect(await cli('wait a b')).toMatchObject({ exitCode: 0 });
});

test.concurrent('a session answers a dialog only if its settings say so', async (context) => {
  const { expect, cli, out, json } = setUp(context);
  for (const flags of ['asker', 'plain', 'lead --may-answer']) await cli(`start mine --name ${flags}`);
  await cli('send asker', 'ask execute');
  expect(await cli('wait plain asker')).toMatchObject({ exitCode: 3 });
  expect(await out('send plain --wait', calling('answer asker 1'))).toContain('may not answer dialogs');
  await cli('send lead --wait', calling('answer asker 1'));
  expect(await json('wait asker')).toMatchObject({ turn: 'idle' });
});

test.concurrent('binary input is no prompt, and a file that is missing sends nothing', async (context) => {
  const { home, expect, cli, json } = setUp(context);
  await cli('start mine --name a');
  expect((await slipway(home, ['send', 'a', '-'], { input: '\x89PNG\0\0\0' })).stderr).toContain('--attach');
  expect((await cli('send a look --attach gone.png')).stderr).toContain('ENOENT');
  expect(await json('history')).toMatchObject({ turns: [] });
});

test.concurrent("Doctor starts a session's MCP servers, and names those that fail", async (context) => {
  const { home, expect, cli, out } = setUp(context);
  const [command, ...args] = scriptedMcpServer();
  const mcpServers = {
    good: { command, args },
    lost: { command: 'no-such-server' },
    mute: { command: 'false' },
  };
  home.write('servers.json', JSON.stringify({ mcpServers }));
  await cli('start mine --name a --mcp servers.json');
  expect(await out('doctor mcp')).toMatch(/lost of a needs no-such-server.*mute of a exited with status 1/s);
});
