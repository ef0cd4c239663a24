// What a session and a prompt carry besides text: files, MCP servers, an earlier conversation, and a word in a running turn.
import { writeFileSync } from 'node:fs';
import { processesOf, scriptedMcpServer, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { setUp } from './setup.js';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';

test.for([
  ['claude', '--acp', 'kumquat'],
  ['claude', '--terminal', 'kumquat'],
  ['codex', '--acp', 'kumquat'],
  ['codex', '--terminal', 'notes.txt'],
  ['gemini', '--acp', 'kumquat'],
])(
  '%s %s gets an image and a file, and its conversation can be taken over',
  async ([agent = '', transport = '', ofFile], context) => {
    const { home, cli, json, start, ask, lastHistory } = await setUp(context, agent, [transport]);
    writeFileSync(home.path('a picture.png'), PNG, 'base64');
    home.write('notes.txt', 'kumquat harvest\n');
    await start('a');
    const attached = ['--attach', '../a picture.png', '--attach', '../notes.txt'];
    expect(await cli('send', 'a', '#look', '--wait', ...attached)).toMatchObject({
      stdout: 're:look\n',
      stderr: '',
    });
    expect(lastHistory()).toContain(PNG.slice(0, 11));
    expect(lastHistory()).toContain(ofFile);

    const [{ conversationId, mode }] = (await json('ls')).sessions;
    expect(mode === undefined).toBe(transport === '--acp');
    await cli('rm', 'a');
    await start('b', '--resume', conversationId);
    expect(await ask('b', '#again')).toBe('re:again\n');
    expect(lastHistory()).toContain('re:look');
  },
);

test.for(['claude', 'codex'])(
  '%s starts its MCP servers at each resume, with a secret that is in no argv, and is steered',
  async (agent, context) => {
    const { home, cli, json, start, ask, asked, release } = await setUp(context, agent, ['--acp']);
    const [command, ...args] = scriptedMcpServer();
    const notes = { command, args, env: { TOLD: '${NOTES_KEY}', HOME: '${HOME}' } };
    home.write('project/servers.json', JSON.stringify({ mcpServers: { notes } }));
    await slipway(home, ['vars', 'set', agent, 'NOTES_KEY'], { input: 'made-up-notes' });
    await start('a', '--mcp', 'servers.json');
    await ask('a', '#one');
    await expect.poll(() => home.read('mcp-starts')).toBe('made-up-notes\n');
    await cli('restart', 'a');

    await cli('send', 'a', '#hold', '--timeout', '1s');
    await expect.poll(() => asked('#hold')).toBe(true);
    await expect.poll(() => home.read('mcp-starts')).toBe('made-up-notes\nmade-up-notes\n');
    expect(processesOf(home.home).filter(({ argv }) => argv.includes('made-up-notes'))).toEqual([]);
    expect((await cli('send', 'a', '#turn', '--now')).stdout).toBe('confirmed\n');
    release();
    await cli('wait', 'a');
    expect((await json('history')).turns.at(-1)).toMatchObject({ text: '#turn', reply: 're:turn' });
  },
);
