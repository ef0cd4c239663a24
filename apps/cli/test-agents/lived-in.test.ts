import { existsSync, writeFileSync } from 'node:fs';
import { HOOK_LOG, liveIn } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { AGENTS, ASK_FLAGS, policyFor, setUp } from './setup.js';

const SLOW = { timeout: 60_000, interval: 200 };
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const CASES = ['terminal', 'acp'].flatMap((transport) => AGENTS.map((agent) => ({ agent, transport })));

test.for(CASES)('$agent works in a lived-in home: $transport', async ({ agent, transport }, context) => {
  const isTerminal = transport === 'terminal';
  const { home, cli, json, asked, start, ask } = await setUp(
    context,
    agent,
    isTerminal ? ASK_FLAGS[agent] : ['--acp', ...policyFor(agent)],
  );
  liveIn(home);
  const image = home.path('project/shot.png');
  writeFileSync(image, Buffer.from(PIXEL, 'base64'));
  const status = async () => (await json('ls')).sessions[0];
  const idle = async () => expect(await cli('wait', 'a', '--timeout', '60s')).toMatchObject({ exitCode: 0 });
  // Over ACP, Qwen Code sends a hook's message as a part of its reply.
  const tail = agent === 'qwen' && !isTerminal ? 'a hook says hello' : '';
  async function turn(text: string, word: string): Promise<void> {
    if (agent !== 'opencode' || !isTerminal) return expect(await ask('a', text)).toBe(`re:${word}${tail}\n`);
    expect((await cli('send', 'a', text)).stdout).toBe('confirmed\n');
    await idle();
  }

  await start('a');
  await expect.poll(status, SLOW).toMatchObject({ turn: 'idle' });
  // Agents make an attachment of such a path, in their box and in their transcript.
  await turn(`#look at this\n${image}`, 'look');
  if (isTerminal) await turn(image, 'none');

  if (agent !== 'pi') {
    await cli('send', 'a', '#run $(touch made)');
    await expect.poll(async () => (await status()).dialog?.text, SLOW).toContain('touch made');
    expect(await cli('answer', 'a', 'allow')).toMatchObject({ exitCode: 0 });
    await idle();
    expect(existsSync(home.path('project/made'))).toBe(true);
  }
  // A turn with a tool has two requests. OpenCode tells only of the last, which is not passed off as the whole.
  const requests = agent === 'pi' ? 1 : 2;
  expect((await json('history')).turns.at(-1).tokens).toEqual(
    agent === 'opencode' ? undefined : { input: 10 * requests, output: requests, cached: 100 * requests },
  );

  await cli('send', 'a', '#hold', ...(isTerminal ? [] : ['--timeout', '1ms']));
  await expect.poll(() => asked('#hold'), SLOW).toBe(true);
  expect(await json('interrupt', 'a')).toMatchObject({ interrupted: true });
  // In vim mode, Escape has left the box in normal mode.
  await turn('#after', 'after');
  expect(asked('#after')).toBe(true);
  // OpenCode's hooks are plug-ins, for which it installs packages.
  expect(existsSync(home.path(HOOK_LOG))).toBe(agent !== 'opencode');
});
