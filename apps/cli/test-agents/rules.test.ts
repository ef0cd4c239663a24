import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AGENTS, setUp } from './setup.js';

const WRITES: Record<string, (path: string) => object> = {
  claude: (path) => ({ name: 'Write', input: { file_path: path, content: 'x' } }),
  codex: (path) => ({
    name: 'exec_command',
    input: { cmd: `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch\nEND` },
  }),
  gemini: (path) => ({ name: 'write_file', input: { file_path: path, content: 'x' } }),
  opencode: (path) => ({ name: 'write', input: { filePath: path, content: 'x' } }),
  copilot: (path) => ({ name: 'create', input: { path, file_text: 'x' } }),
  qwen: (path) => ({ name: 'write_file', input: { file_path: path, content: 'x' } }),
};

test.for(AGENTS.filter((agent) => agent !== 'pi'))('%s is held to the same rules', async (agent, context) => {
  const { home, cli, json, start } = await setUp(context, agent);
  const run = (command: string) => cli('send', 'a', `#run $(${command})`, '--wait', '--timeout', '60s');
  const write = (name: string) =>
    cli('send', 'a', `#call $(${JSON.stringify(WRITES[agent]?.(home.path('project', name)))})`, '--wait');
  const rules = '--allow=run:touch,--allow=run:cd,--deny=run:touch never,--allow=edit,--deny=edit:*.lock';
  await start('a', '--acp', ...rules.split(','));
  expect(await run('cd . && touch one')).toMatchObject({ exitCode: 0 });
  await run('touch two never');
  expect(await run('touch three; mkdir four')).toMatchObject({ exitCode: 3 });
  await cli('answer', 'a', 'deny');
  await cli('wait', 'a');
  await write('a.txt');
  await write('b.lock');
  const names = ['one', 'two', 'three', 'four', 'a.txt', 'b.lock'];
  expect(names.filter((name) => existsSync(home.path('project', name)))).toEqual(['one', 'a.txt']);
  expect((await json('history', '--failed')).turns).toMatchObject([
    { denied: [{ request: expect.stringContaining('touch two never'), by: 'rule run:touch never' }] },
    { denied: [{ by: 'cli' }] },
    { denied: [{ by: 'rule edit:*.lock' }] },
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
