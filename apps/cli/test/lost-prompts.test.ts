import { need, processesOf, scratch, scriptedAgent, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

async function setUp(context: TestContext) {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({ agents: { mine: { acp: scriptedAgent('records', 'forgets') } } });
  const cli = (...args: string[]) => slipway(home, args);
  await cli('start', 'mine', '--name', 'a');
  return { home, cli, json: async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout) };
}

test('a dropped prompt is sent again whole, and its conversation can be read after a fresh one', async (context) => {
  const { cli, json } = await setUp(context);
  const long = `${'word '.repeat(400)}last`;
  await cli('send', 'a', 'hang');
  const { id } = await json('send', 'a', long);
  await cli('interrupt', 'a');
  expect((await cli('history', 'a', '--id', id)).stdout).toContain(`> ${long}`);
  expect((await cli('resend', 'a', '--failed', '--since', '90')).stdout).toMatch(/^queued as \S+\n$/);
  await cli('wait', 'a');
  await cli('restart', 'a', '--fresh');
  const { conversationId } = (await json('history')).turns.at(-1);
  expect((await cli('logs', 'a', '--conversation', conversationId)).stdout).toContain(long);
  expect((await cli('logs', 'a')).stdout).toBe('');
});

test('a queue goes on with no command after its drainer is killed', async (context) => {
  const { home, cli } = await setUp(context);
  await cli('send', 'a', 'split HOME 4000');
  await cli('send', 'a', 'behind it');
  const drainers = () => processesOf(home.home).filter(({ argv }) => argv.includes('queue drain'));
  await expect.poll(drainers).not.toEqual([]);
  for (const { pid } of drainers()) process.kill(pid, 'SIGKILL');
  await expect.poll(() => home.read('got-a'), { timeout: 30_000 }).toContain('behind it');
});

test('a prompt that a frozen agent never read is not confirmed, and a wait that gives up prints its id', async (context) => {
  const { home, cli, json } = await setUp(context);
  const agents = processesOf(home.home).filter(({ argv }) => argv.includes('scripted-agent'));
  for (const { pid } of agents) process.kill(pid, 'SIGSTOP');
  expect(await json('send', 'a', 'hello', '--id', 'x', '--wait', '--timeout', '1s')).toMatchObject({
    id: 'x',
    outcome: 'open',
  });
  for (const { pid } of agents) process.kill(pid, 'SIGKILL');
  await expect
    .poll(() => json('history'))
    .toMatchObject({ turns: [{ receipt: 'unconfirmed', outcome: 'crashed' }] });
  expect((await cli('queue', 'ls', 'a', '--receipts')).stdout).toContain('unconfirmed');
});
