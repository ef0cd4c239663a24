import { appendFileSync, existsSync } from 'node:fs';
import { agentHome, modelServer, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { setUp } from './setup.js';

test.for([
  ['qwen', 'exit_plan_mode', 'allow'],
  ['qwen', 'exit_plan_mode', 'Yes, restore previous mode (auto)'],
  ['claude', 'ExitPlanMode', 'Yes, and use auto mode'],
])(
  '%s still asks after its plan (%s) got the answer "%s"',
  async ([agent = '', name = '', answer = ''], context) => {
    const steps = [{ tool: { name, input: { plan: 'Touch a file' } } }, { command: 'touch made' }];
    const model = await modelServer(({ tools }) => (tools.length > 0 && steps.shift()) || { text: 'done' });
    const home = agentHome(context, model.url);
    const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
    await cli('start', agent, '--name', 'a', '--acp', '--mode', 'plan');
    expect((await cli('send', 'a', 'Plan it', '--wait')).exitCode).toBe(3);
    expect((await cli('answer', 'a', answer)).stdout).toContain(answer === 'allow' ? 'manually' : answer);
    expect(await cli('wait', 'a', '--timeout', '60s')).toMatchObject({
      exitCode: 3,
      stdout: expect.stringContaining('touch made'),
    });
    expect(existsSync(home.path('project/made'))).toBe(false);
    expect((await cli('logs', 'a')).stdout.includes('was put back in default')).toBe(answer !== 'allow');
  },
);

test("Copilot keeps to the policy, though the shell's COPILOT_ALLOW_ALL says otherwise", async (context) => {
  const { home, cli } = await setUp(context, 'copilot');
  appendFileSync(home.path('.zshrc'), 'export COPILOT_ALLOW_ALL=true\n');
  expect((await cli('prompt', 'copilot', '#run $(touch made)')).stderr).toContain('denied: ');
  expect(existsSync(home.path('project/made'))).toBe(false);
});

test.for([
  ['claude', '--resume'],
  ['codex', 'resume'],
])(
  'restart --fresh leaves the conversation that %s was given with %s',
  async ([agent = '', flag = ''], context) => {
    const { cli, json, start, ask, lastHistory } = await setUp(context, agent);
    await start('a');
    await ask('a', '#earlier');
    const [{ conversationId }] = (await json('ls')).sessions;
    await cli('stop', 'a');
    await start('b', '--', flag, conversationId);
    await ask('b', '#resumed');
    expect(lastHistory()).toContain('#earlier');
    await cli('restart', 'b', '--fresh');
    await cli('restart', 'b');
    expect(await ask('b', '#anew')).toBe('re:anew\n');
    expect(lastHistory()).not.toContain('#earlier');
  },
);
