import { scratch, scriptedAgent, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

test.for([
  ['prompt pi hello', 'pi never asks'],
  ['prompt mine hello --mode auto', 'acts without asking'],
  ['prompt mine hello --mode acceptEdits --approve none', 'edits files without asking'],
  ['start claude --name a --acp -- --disallowedTools Bash', 'ignores the argument --disallowedTools'],
  ['acp claude -- --disallowedTools Bash', 'ignores the argument --disallowedTools'],
])('`%s` starts nothing', async ([line = '', cause = '']) => {
  const home = scratch();
  home.preferences({ agents: { mine: { acp: scriptedAgent() }, pi: { acp: scriptedAgent() } } });
  expect(await slipway(home, line.split(' '))).toMatchObject({
    exitCode: line.startsWith('acp') ? 125 : 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
