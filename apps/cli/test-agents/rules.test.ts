import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AGENTS, setUp } from './setup.js';

test.for(AGENTS.filter((agent) => agent !== 'pi'))('%s is held to the same rules', async (agent, context) => {
  const { home, cli, json, start } = await setUp(context, agent);
  const run = (command: string) => cli('send', 'a', `#run $(${command})`, '--wait', '--timeout', '60s');
  await start('a', '--acp', '--allow', 'run:touch', '--allow', 'run:cd', '--deny', 'run:touch never');
  expect(await run('cd . && touch one')).toMatchObject({ exitCode: 0 });
  await run('touch two never');
  expect(await run('touch three; mkdir four')).toMatchObject({ exitCode: 3 });
  await cli('answer', 'a', 'deny');
  await cli('wait', 'a');
  expect(['one', 'two', 'three', 'four'].filter((name) => existsSync(home.path('project', name)))).toEqual([
    'one',
  ]);
  expect((await json('history', '--failed')).turns).toMatchObject([
    { denied: [{ request: expect.stringContaining('touch two never'), by: 'rule run:touch never' }] },
    { denied: [{ by: 'cli' }] },
  ]);
});

test('a deny holds when all is approved, and a rule that cannot hold is refused', async (context) => {
  const { home, cli } = await setUp(context, 'claude');
  const prompt = (agent: string, rule: string) =>
    cli('prompt', agent, '#run $(touch made)', '--approve', 'all', '--deny', rule);
  expect((await prompt('claude', 'run:touch')).stderr).toContain('denied: touch made (by run:touch)');
  expect((await prompt('pi', 'run:touch')).stderr).toContain('never asks');
  expect((await prompt('copilot', 'mcp:files')).stderr).toContain('which MCP server');
  expect(existsSync(home.path('project/made'))).toBe(false);
});
