import { existsSync } from 'node:fs';
import { agentHome, modelServer, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const SLOW = { timeout: 60_000, interval: 200 };
const questionOf = (header: string, multiSelect: boolean, ...labels: string[]) => ({
  question: `Which ${header}?`,
  header,
  multiSelect,
  options: labels.map((label) => ({ label, description: `About ${label}` })),
});
const COLOUR = questionOf('colour', false, 'Red', 'No colour', 'Blue');
const FRUITS = questionOf('fruits', true, 'Apple', 'Pear', 'Plum');

async function setUp(context: TestContext, ...flags: string[]) {
  let call: { name: string; input: object } | undefined;
  const model = await modelServer(({ tools, prompt }) => {
    // After a turn it asks, with all its tools, what the user might type next.
    const tool = tools.length > 0 && !prompt.includes('ONLY the suggestion') ? call : undefined;
    if (tool) call = undefined;
    return tool ? { tool } : { text: 'done' };
  });
  const home = agentHome(context, model.url);
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
  const wait = async () => JSON.parse((await cli('wait', 'a', '--timeout', '60s', '--json')).stdout);
  await cli('start', 'claude', '--name', 'a', ...flags);
  return {
    home,
    cli,
    wait,
    history: (): string => model.requests.findLast(({ tools }) => tools.length > 0)?.history ?? '',
    /** Has the model call a tool, and gives the dialog that this leads to. */
    async callTool(name: string, input: object = {}) {
      call = { name, input };
      return JSON.parse((await cli('send', 'a', 'go', '--wait', '--timeout', '60s', '--json')).stdout).dialog;
    },
    answer: async (...args: string[]) =>
      expect(await cli('answer', 'a', ...args)).toMatchObject({ exitCode: 0 }),
  };
}

test.for(['terminal', 'acp'])(
  "Claude Code's questions are answered or declined: %s",
  async (transport, context) => {
    const { cli, wait, history, callTool, answer } = await setUp(
      context,
      ...(transport === 'acp' ? ['--acp'] : []),
    );
    expect(await callTool('AskUserQuestion', { questions: [COLOUR, FRUITS] })).toMatchObject({
      choices: ['Red', 'No colour', 'Blue'],
      accepts: ['choice', 'text'],
    });
    expect((await cli('answer', 'a', '1,3')).stderr).toContain('does not take several');
    await answer('--text', '!2');
    expect((await wait()).dialog.accepts).toEqual(['choice', 'choices', 'text']);
    await answer('1,3');
    if (transport === 'terminal') await answer('submit');
    await expect.poll(history, SLOW).toMatch(/colour\?\\"=\\"!2\\".*fruits\?\\"=\\"Apple, Plum/);
    await wait();

    await callTool('AskUserQuestion', { questions: [COLOUR] });
    await answer('deny');
    expect((await wait()).turn).toBe('idle');
    expect(history()).not.toContain('=\\"No colour');
  },
);

test('in auto mode behind a gateway, a command is denied and allowed, and a plan gets feedback', async (context) => {
  const { home, wait, history, callTool, answer } = await setUp(context);
  const input = { command: 'touch made; node -e 1' };
  expect((await callTool('Bash', input)).choices).toEqual(['stay in auto mode']);
  await answer('enter');
  expect((await wait()).dialog.choices).toEqual(['No', 'Yes']);
  for (const word of ['deny', 'allow']) {
    if (word === 'allow') await callTool('Bash', input);
    await answer(word);
    await wait();
    expect(existsSync(home.path('project/made'))).toBe(word === 'allow');
  }

  await callTool('EnterPlanMode');
  // Its refusal names the file in which it expects the plan.
  await callTool('ExitPlanMode', { plan: 'Do it' });
  home.write(/\.claude\/plans\/[\w-]+\.md/.exec(history())?.[0] ?? '', '1. Do it\n2. Test it\n');
  expect((await callTool('ExitPlanMode')).accepts).toEqual(['choice', 'text']);
  await answer('--text', '1. Test first\n2. Then do it');
  await expect.poll(history, SLOW).toContain('the user said:\\n1. Test first\\n2. Then do it');
  await wait();
  await callTool('ExitPlanMode');
  await answer('deny');
  expect([(await wait()).turn, /approved your plan/i.test(history())]).toEqual(['idle', false]);
});
