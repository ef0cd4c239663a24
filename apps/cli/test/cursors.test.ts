import { need, scratch, scriptedAgent, scriptedTerminal, slipway, startDaemon } from '@slipway/testkit';
import { expect, test } from 'vitest';

const decode = (cursor: string): object => JSON.parse(Buffer.from(cursor, 'base64url').toString());
const encode = (cursor: object): string => Buffer.from(JSON.stringify(cursor)).toString('base64url');

test.for(['--terminal', '--acp'])(
  "with %s, a cursor leads to the session's earlier conversation, and to no other session's",
  async (transport, context) => {
    need(context, 'tmux');
    const home = scratch();
    home.preferences({ agents: { claude: { command: scriptedTerminal(), acp: scriptedAgent() } } });
    const daemon = await startDaemon(home);
    const ask = (name: string, text: string) => slipway(home, ['send', name, text, '--wait']);
    async function read(name: string, after = ''): Promise<{ prompts: string[]; cursor: string }> {
      const { events, cursor } = await daemon.json(`GET /sessions/${name}/conversation?after=${after}`);
      const all: { type: string; text: string }[] = events;
      return { cursor, prompts: all.flatMap(({ type, text }) => (type === 'prompt' ? [text] : [])) };
    }
    for (const name of ['a', 'b']) {
      await slipway(home, ['start', 'claude', '--name', name, transport]);
      await ask(name, `to ${name}`);
    }

    const [own, others] = [(await read('a')).cursor, (await read('b')).cursor];
    const { file } = decode(others) as { file: string };
    for (const cursor of [{}, decode(others), decode(own)])
      expect((await read('a', encode({ ...cursor, file, offset: 0, mark: undefined }))).prompts).toEqual([
        'to a',
      ]);

    await ask('a', 'last');
    await slipway(home, ['restart', 'a', '--fresh']);
    await ask('a', 'anew');
    const rest = await read('a', own);
    expect([rest.prompts, (await read('a', rest.cursor)).prompts]).toEqual([['last'], ['anew']]);
  },
);
