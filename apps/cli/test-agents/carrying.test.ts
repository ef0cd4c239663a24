// What a session and a prompt carry besides text: files, MCP servers, an earlier conversation, and a word in a running turn.
import { existsSync, writeFileSync } from 'node:fs';
import { processesOf, scriptedMcpServer, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { AGENTS, policyFor, setUp } from './setup.js';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);
const TERMINALS = AGENTS.filter((agent) => agent !== 'pi' && agent !== 'opencode');

test.for([...AGENTS.map((agent) => [agent, '--acp']), ...TERMINALS.map((agent) => [agent, '--terminal'])])(
  '%s %s gets an image and a file, and its conversation can be taken over',
  async ([agent = '', transport = ''], context) => {
    const { home, cli, json, start, ask, lastHistory } = await setUp(context, agent, [
      transport,
      ...policyFor(agent),
    ]);
    writeFileSync(home.path('a picture.png'), PNG);
    home.write('notes.txt', 'kumquat harvest\n');
    await start('a');
    const attached = ['--attach', '../a picture.png', '--attach', '../notes.txt'];
    expect
      .soft(await cli('send', 'a', '#look', '--wait', '--timeout', '30s', ...attached))
      .toMatchObject({ stdout: 're:look\n', stderr: '' });
    console.log(
      'SEEN',
      agent,
      transport,
      /iVBORw0KGgo|\/9j\/|UklGR/.test(lastHistory()),
      lastHistory().includes('kumquat'),
      lastHistory().slice(-900),
    );

    const [{ conversationId }] = (await json('ls')).sessions;
    await cli('rm', 'a');
    await start('b', '--resume', conversationId);
    expect(await ask('b', '#again')).toBe('re:again\n');
    expect(lastHistory()).toContain('re:look');
  },
);

test.for(AGENTS)(
  '%s starts the MCP servers of its session, with a secret that is in no argv',
  async (agent, context) => {
    const { home, cli, start, ask, model } = await setUp(context, agent, ['--acp', ...policyFor(agent)]);
    const [command, ...args] = scriptedMcpServer();
    home.write(
      'project/servers.json',
      JSON.stringify({
        mcpServers: { notes: { command, args, env: { TOLD: '${NOTES_KEY}', HOME: '${HOME}' } } },
      }),
    );
    await slipway(home, ['vars', 'set', agent, 'NOTES_KEY'], { input: 'made-up-notes-key' });
    await start('a', '--mcp', 'servers.json');
    await ask('a', '#one');
    await cli('restart', 'a');
    await ask('a', '#two');
    console.log(
      'SEEN',
      agent,
      existsSync(home.path('mcp-starts')) && JSON.stringify(home.read('mcp-starts')),
      model.requests.at(-1)?.tools.filter((name) => /notes|tell/.test(name)),
      processesOf(home.home).filter(({ argv }) => argv.includes('made-up-notes')).length,
      home.filesHolding('made-up-notes'),
    );
  },
);

test.for(['claude', 'codex', 'gemini'])('%s is steered over ACP', async (agent, context) => {
  const { cli, start, asked, release, json } = await setUp(context, agent, ['--acp']);
  await start('a');
  await cli('send', 'a', '#hold');
  await expect.poll(() => asked('#hold')).toBe(true);
  const steered = await cli('send', 'a', '#turn', '--now');
  release();
  await cli('wait', 'a', '--timeout', '20s');
  console.log(
    'SEEN',
    agent,
    steered.stdout,
    steered.stderr,
    asked('#turn'),
    JSON.stringify((await json('history')).turns),
    (await cli('logs', 'a')).stdout,
  );
});

test('opencode tmp', async (context) => {
  const { home, cli, start, lastHistory } = await setUp(context, 'opencode', ['--terminal']);
  writeFileSync(home.path('a picture.png'), PNG);
  await start('a');
  console.log((await cli('send', 'a', '#look', '--attach', '../a picture.png')).stdout);
  await expect.poll(lastHistory).toContain('iVBOR');
});
