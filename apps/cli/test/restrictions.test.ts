import { need, scratch, scriptedAgent, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

function setUp(context: TestContext) {
  need(context, 'tmux');
  const home = scratch();
  const echo = home.script('echo', 'echo "$*" >> "$HOME/args"; echo ready; exec sleep 100');
  home.preferences({
    agents: {
      mine: { acp: scriptedAgent() },
      pi: { acp: scriptedAgent() },
      copilot: { acp: scriptedAgent() },
      plain: { command: [echo] },
    },
  });
  const cli = (...args: string[]) => slipway(home, args);
  return { home, cli, json: async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout) };
}

test.for([
  ['prompt pi hello', 'pi never asks'],
  ['prompt mine hello --mode auto', 'acts without asking'],
  ['prompt mine hello --mode acceptEdits --approve none', 'edits files without asking'],
  ['start pi --name a --acp', 'pi never asks'],
  ['start mine --name a --mode auto', 'acts without asking'],
  ['start copilot --name a --acp -- --allow-all-tools', 'With --allow-all-tools'],
  ['start copilot --name a --acp -- --resume 1', 'ignores the argument --resume'],
  ['start claude --name a --acp -- --disallowedTools Bash', 'ignores the argument --disallowedTools'],
  ['acp claude -- --disallowedTools Bash', 'ignores the argument --disallowedTools'],
])('`%s` starts nothing', async ([line = '', cause = ''], context) => {
  const { cli } = setUp(context);
  expect(await cli(...line.split(' '))).toMatchObject({
    exitCode: line.startsWith('acp') ? 125 : 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a stored session that was accepted with a warning goes on', async (context) => {
  const { home, cli } = setUp(context);
  const data = { name: 'a', agent: 'pi', cwd: home.home, args: [], env: {}, transport: 'acp' };
  const run = { settings: { mode: 'auto' }, desired: 'running', createdAt: 1, startedAt: 1 };
  home.write('.slipway/state/sessions/a.json', JSON.stringify({ version: 2, data: { ...data, ...run } }));
  expect(await cli('start', 'pi', '--name', 'a', '--ensure')).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('never asks'),
  });
  expect((await cli('send', 'a', 'hello', '--wait')).stdout).toBe('hello\n');
  expect((await cli('start', 'pi', '--name', 'a', '--ensure', '--approve', 'none')).exitCode).toBe(1);
  expect((await cli('restart', 'a')).exitCode).toBe(0);
});

test('--ensure keeps the arguments unless it gives others, or a bare --', async (context) => {
  const { home, cli } = setUp(context);
  const ensure = async (...args: string[]): Promise<string> => {
    const { stderr } = await cli('start', 'plain', '--name', 'a', '--ensure', ...args);
    await cli('stop', 'a');
    return stderr;
  };
  await ensure('--', '--disallowedTools', 'Bash');
  expect(await ensure()).toBe('');
  expect(await ensure('--', '--other')).toContain('--disallowedTools Bash');
  await ensure('--');
  expect(home.read('args')).toBe('--disallowedTools Bash\n--disallowedTools Bash\n--other\n\n');
});

test('a stricter policy from --ensure shows as drift, and restart --stale applies it', async (context) => {
  const { cli, json } = setUp(context);
  await cli('start', 'mine', '--name', 'a', '--approve', 'all', '--model', 'large');
  await cli('start', 'mine', '--name', 'a', '--ensure', '--approve', 'none');
  expect((await json('drift')).sessions).toEqual([{ name: 'a', changes: [], settings: ['approve'] }]);
  expect((await json('ls')).sessions[0].stale).toBe(true);
  expect((await json('restart', '--stale')).restarted).toMatchObject([{ name: 'a', launched: true }]);
  expect((await cli('send', 'a', 'ask execute', '--wait')).stdout).toBe('reject_once\n');
  expect((await cli('send', 'a', 'state', '--wait')).stdout).toContain('"model":"large"');
  expect((await json('ls')).sessions[0].stale).toBe(false);
});
