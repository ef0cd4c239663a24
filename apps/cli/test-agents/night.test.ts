import { existsSync } from 'node:fs';
import type { History } from '@slipway/sessions';
import { agentHome, modelServer, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { ASK_FLAGS } from './setup.js';

test.for([
  ['claude', ['--terminal', ...(ASK_FLAGS.claude ?? [])]],
  ['codex', ['--acp']],
] as const)(
  '%s gets through two loops, a dialog and a failed check with no person',
  async ([agent, flags], context) => {
    let isLooping = false;
    const model = await modelServer(async ({ prompt, afterTool, tools }) => {
      const word = [...prompt.matchAll(/#([a-z]+)/g)].at(-1)?.[1];
      if (tools.length === 0 || prompt.includes('ONLY the suggestion')) return { text: '' };
      if (!afterTool || word) isLooping = word === 'loop';
      if (prompt.includes('not yet')) home.write('project/mended', '');
      if (!isLooping) return word === 'ask' ? { command: 'touch made' } : { text: 'done' };
      await new Promise((resolve) => setTimeout(resolve, 300));
      const [name, input] =
        agent === 'claude' ? ['Bash', { command: 'ls' }] : ['exec_command', { cmd: 'ls' }];
      return { tool: { name, input }, tokens: 1000 };
    });
    const home = agentHome(context, model.url);
    const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
    await cli('start', agent, '--name', 'a', '--dialog-timeout', '1s', ...flags);

    await cli('send', 'a', '#loop', '--max-time', '4s');
    await cli('send', 'a', '#loop', '--max-tokens', '3k');
    await cli('send', 'a', '#ask');
    const check = ['--check', 'test -e mended || { echo not yet; false; }', '--tries', '2'];
    expect(await cli('send', 'a', '#work', '--wait', ...check)).toMatchObject({
      stderr: '',
      exitCode: 0,
      stdout: 'done\n',
    });
    expect(await cli('send', 'a', '#more', '--wait', '--check', 'echo red; false')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/exited with status 1\s+red/),
    });
    expect(existsSync(home.path('project/made'))).toBe(false);
    const { turns }: History = JSON.parse((await cli('history', '--json')).stdout);
    expect(turns).toMatchObject([
      { text: '#loop', outcome: 'cut-off', cause: 'time' },
      {
        text: '#loop',
        outcome: 'cut-off',
        cause: 'tokens',
        tokens: { input: expect.toSatisfy((n: number) => n >= 3000) },
      },
      { text: '#ask', denied: [{ request: expect.stringContaining('touch made'), by: 'timeout' }] },
      { text: '#work', outcome: 'ended', check: { passed: true, tries: 2 } },
      { text: '#more', outcome: 'check-failed' },
    ]);
  },
);
