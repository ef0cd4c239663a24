import { need, scratch } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { openSessions } from '../src/index.js';

const CHOICE = 'Yes, run `slipway rm prod --force`';

async function startAtDialog(context: TestContext, cli: boolean) {
  need(context, 'tmux');
  const home = scratch({ menu: `Clean up?\n❯ 1. ${CHOICE}\n  2. No\nEnter to confirm · Esc to cancel\n` });
  home.preferences({ agents: { asker: { command: ['sh', '-c', 'cat ~/menu; read answer'] } } });
  const sessions = openSessions({ env: home.env, cli });
  await sessions.start({ name: 'a', agent: 'asker', cwd: home.home });
  await expect.poll(async () => (await sessions.list())[0]?.dialog?.choices).toEqual([CHOICE, 'No']);
  return sessions;
}

test.for([true, false])("a dialog's text is no fix, and is not reworded (cli: %s)", async (cli, context) => {
  const sessions = await startAtDialog(context, cli);
  const error = await sessions.answer('a', '7').catch((failure: unknown) => failure);
  expect(error).not.toHaveProperty('fix');
  expect(error).toMatchObject({ code: 'INVALID_INPUT', hint: expect.stringContaining(`1. ${CHOICE}`) });

  await sessions.stop('a');
  await expect(sessions.interrupt('a')).rejects.toMatchObject({
    code: 'NOT_RUNNING',
    hint: `${cli ? '`slipway restart a`' : 'A restart'} brings it back.`,
    fix: { action: 'restart-session', session: 'a' },
  });
});
