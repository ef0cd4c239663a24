import { openFakeSessions } from '../fake-transport.js';

export const [ROW, VAULT, OTHER] = ['made-up-row-1a2b3c', 'made-up-command-7a8b9c', 'made-up-other-4d5e6f'];

/** The session `b` was started with a stored value, and with one from a command. */
export async function openSessionsWithRows() {
  const fake = await openFakeSessions();
  fake.home.write('vault', VAULT);
  const setRow = (value: string): string =>
    fake.home.preferences({
      agents: { fake: { command: ['true'] } },
      'agent-env-vars': {
        fake: [
          { name: 'ROW', value },
          { name: 'VAULT', command: 'cat ~/vault' },
        ],
      },
    });
  setRow(ROW);
  await fake.start('b');
  return { ...fake, setRow };
}
