import { existsSync } from 'node:fs';
import { agentHome, modelServer, run, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const SLOW = { timeout: 60_000, interval: 200 };

async function setUp(context: TestContext, reply: Parameters<typeof modelServer>[0]) {
  const home = agentHome(context, (await modelServer(reply)).url);
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
  const tmux = (...args: string[]) => run(home, ['tmux', '-S', home.path('.slipway/run/tmux.sock'), ...args]);
  const screen = async () => (await tmux('capture-pane', '-p', '-t', '=a:')).stdout;
  return {
    home,
    cli,
    screen,
    press: (...keys: string[]) => tmux('send-keys', '-t', '=a:', ...keys),
    shows: (text: string) => expect.poll(screen, SLOW).toContain(text),
  };
}

test('Claude Code gets no more than was allowed, and a draft outlives its dialogs', async (context) => {
  const { home, cli, screen, press, shows } = await setUp(context, ({ prompt, history }) => {
    const plan = /\/[^\s"]+\/plans\/[\w-]+\.md/.exec(history)?.[0];
    if (plan) home.write(plan.slice(home.home.length + 1), 'Do the thing');
    if (prompt.includes('#run')) return { command: 'touch made' };
    if (prompt.includes('#enter')) return { tool: { name: 'EnterPlanMode', input: {} } };
    return prompt.includes('#plan') ? { tool: { name: 'ExitPlanMode', input: {} } } : { text: 'done' };
  });
  const answer = async (word: string) => (await cli('answer', 'a', word)).stdout;
  const ask = async (text: string) => (await cli('send', 'a', text, '--wait', '--timeout', '60s')).stderr;
  const settings = '{"permissions":{"defaultMode":"default"}}';
  home.write('.claude/settings.json', settings);
  // With settings of the user's own among its arguments, Slipway cannot keep this offer away.
  await cli('start', 'claude', '--name', 'a', '--', '--settings', '{}');
  await shows('Make auto mode your default');
  for (const word of ['allow', 'yes', 'enter']) expect(await answer(word)).toBe('');
  expect(await answer('deny')).toContain('No, keep manual mode');
  expect(JSON.parse(home.read('.claude/settings.json'))).toMatchObject(JSON.parse(settings));

  await press('halftyped');
  await shows('halftyped');
  expect(await ask('#run')).toContain('touch made');
  expect([await answer('enter'), await answer('allow')]).toEqual(['', 'Answered: Yes\n']);
  await cli('wait', 'a');
  expect(existsSync(home.path('project/made'))).toBe(true);

  await ask('#enter');
  expect(await ask('#plan')).toContain('Show it');
  expect(await answer('deny')).toBe('Answered: esc\n');
  await cli('wait', 'a');
  await ask('#plan');
  expect((await cli('answer', 'a', '1')).stderr).toContain('Do the thing');
  expect(await answer('allow')).toContain('manually approve edits');
  expect(await screen()).toMatch(/❯\shalftyped\n─+\n.*manual mode/);
  expect((await cli('logs', 'a')).stdout).not.toContain('halftyped');
});

test("Qwen Code's suggestion and returned steer hold up no prompt, and its draft outlives an interrupt", async (context) => {
  const { cli, screen, press, shows } = await setUp(context, ({ prompt }) => {
    if (prompt.includes('ONLY the suggestion')) return { text: 'run the tests' };
    // An interrupted prompt reaches the model again beside the next one.
    return prompt.includes('#hold') && !prompt.includes('#next') ? new Promise(() => {}) : { text: 'done' };
  });
  await cli('start', 'qwen', '--name', 'a');
  for (const text of ['one', 'two']) await cli('send', 'a', text, '--wait');
  await shows('run the tests');
  expect((await cli('send', 'a', '#hold')).stdout).toBe('confirmed\n');

  await press('halftyped');
  await shows('halftyped');
  expect([(await cli('interrupt', 'a')).stderr, await screen()]).toEqual([
    expect.stringContaining('Escape would erase'),
    expect.stringContaining('halftyped'),
  ]);
  await press('C-u');
  await expect.poll(screen).not.toContain('halftyped');
  await cli('send', 'a', 'a steer', '--now');
  await press('Escape');
  await expect.poll(screen).toMatch(/─\n> a steer/);
  const { stdout, stderr } = await cli('send', 'a', '#next', '--wait', '--timeout', '60s');
  expect(stdout + stderr).toBe('done\n');
});
