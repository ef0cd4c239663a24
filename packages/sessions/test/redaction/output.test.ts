import { rmSync } from 'node:fs';
import { scriptedAgent, scriptedTerminal } from '@slipway/testkit';
import { test, type Open } from '../real-sessions.js';

const SECRETS = {
  ROW: 'made-up-row-1a2b3c',
  PROFILE_TOKEN: 'made-up-profile-4d5e6f',
  FROM_COMMAND: 'made-up-command-7a8b9c',
  GH_TOKEN: 'made-up-git-0d1e2f',
};
const ORDINARY = { FAST: 'claude-haiku-4-5', NOTES: '/home/someone/notes', STRICT: 'enabled' };

const preferencesWith = (row: string): object => ({
  agents: { claude: { command: scriptedTerminal(), acp: scriptedAgent() } },
  'agent-env-vars': {
    claude: [
      { name: 'FROM_COMMAND', command: 'echo >> ~/unlocks; cat ~/vault' },
      ...Object.entries({ ROW: row, ...ORDINARY }).map(([name, value]) => ({ name, value })),
    ],
  },
  git: { credentials: [{ url: 'https://github.com', command: 'cat ~/git' }] },
});

async function setUp(open: Open, transport: 'terminal' | 'acp') {
  const files = {
    '.bash_profile': `export PROFILE_TOKEN=${SECRETS.PROFILE_TOKEN}`,
    vault: SECRETS.FROM_COMMAND,
    git: SECRETS.GH_TOKEN,
  };
  const real = open(preferencesWith(SECRETS.ROW), { files });
  await real.start('claude', { transport });
  return real;
}

test.for(['terminal', 'acp'] as const)(
  'with the transport %s, no secret leaves a session unless it is asked for',
  async (transport, { expect, open }) => {
    const { home, sessions, reply, messages } = await setUp(open, transport);
    home.preferences(preferencesWith('made-up-rotated'));
    for (const [name, value] of Object.entries(ORDINARY)) expect(await reply(`env ${name}`)).toBe(value);
    for (const name of Object.keys(SECRETS)) expect(await reply(`env ${name}`)).toBe('[redacted]');
    for (const shown of [
      JSON.stringify(await sessions.conversation('a')),
      await sessions.screen('a', { history: 2000 }),
    ]) {
      expect(shown).toContain('[redacted]');
      expect(shown).not.toContain('made-up');
    }

    expect((await sessions.ask('a', 'env ROW', { reveal: true })).text).toBe(SECRETS.ROW);
    const revealed = (await messages({ reveal: true })).join();
    expect(Object.values(SECRETS).filter((value) => !revealed.includes(value))).toEqual([]);
    expect(home.read('unlocks')).toBe('\n');

    await sessions.restart('a');
    expect((await messages()).join()).not.toContain('made-up');
    expect(home.filesHolding('made-up').filter((file) => file.startsWith('.slipway'))).toEqual([
      '.slipway/preferences.json',
    ]);
  },
);

test('a value that is wrapped, and split by a pause, is hidden and can be revealed', async ({
  expect,
  open,
}) => {
  const { home, sessions, reply, messages } = await setUp(open, 'acp');
  expect(await reply('split FROM_COMMAND 1800')).toBe('is [redacted].');
  await expect.poll(() => sessions.screen('a')).toContain('is [redacted].');
  await sessions.stop('a');
  expect((await messages({ reveal: true })).join()).toContain('made\n  -up-command-7a8b9c.');
  expect(home.filesHolding('7a8b9c')).toEqual(['vault']);
});

test("a run that has no fingerprints, as the first release's, is covered too", async ({ expect, open }) => {
  const { home, sessions, connect, reply } = await setUp(open, 'terminal');
  await reply('env FROM_COMMAND');
  for (const _ of ['running', 'stopped']) {
    rmSync(home.path('.slipway/state/fingerprints'), { recursive: true });
    expect(JSON.stringify(await connect().conversation('a'))).toContain('[redacted]');
    await sessions.stop('a');
  }
});

test('a tail gives the end of the conversation', async ({ expect, open }) => {
  const { sessions, reply, messages } = await setUp(open, 'acp');
  for (const text of ['first', `second ${'x'.repeat(100_000)}`, 'third']) await reply(text);
  expect(await messages({ tailMessages: 1 })).toEqual(['text: third']);
  expect((await messages({ tailMessages: 4 }))[0]).toMatch(/^prompt: second/);
  expect(await messages({ tailMessages: 99 })).toEqual(await messages());
  expect(await messages({ tailMessages: 0 })).toEqual([]);
  expect((await sessions.conversation('a', undefined, { tailEvents: 2 })).events).toHaveLength(2);
});
