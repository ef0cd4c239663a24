import { existsSync } from 'node:fs';
import type { History } from '@slipway/sessions';
import { expect, test } from 'vitest';
import { setUp } from './setup.js';

const HOOK = [
  {
    hooks: [
      { type: 'command', command: 'grep -q forbidden && { echo No secrets here >&2; exit 2; }; exit 0' },
    ],
  },
];
const BLOCKED = 'A hook blocked the prompt: No secrets here';

test.for(
  ['claude', 'codex', 'gemini', 'qwen'].flatMap((agent) => [
    [agent, '--terminal'] as const,
    [agent, '--acp'] as const,
  ]),
)(
  '%s %s: a prompt that a hook blocks fails with its words, and the next one goes',
  async ([agent, transport], context) => {
    const { home, cli, json, start, ask, asked } = await setUp(context, agent);
    const file = agent === 'codex' ? '.codex/hooks.json' : `.${agent}/settings.json`;
    const hooks = { [agent === 'gemini' ? 'BeforeAgent' : 'UserPromptSubmit']: HOOK };
    home.write(
      file,
      JSON.stringify({ ...(existsSync(home.path(file)) && JSON.parse(home.read(file))), hooks }),
    );
    if (agent === 'codex') {
      await start('trust');
      await cli('answer', 'trust', 'trust all');
      await expect.poll(() => home.read('.codex/config.toml')).toContain('trusted_hash');
      await cli('rm', 'trust');
    }
    await start('a', transport);

    const { exitCode, stdout, stderr } = await cli('send', 'a', '#forbidden', '--wait');
    // Over ACP, Gemini drops the hook's words.
    const isSilent = agent === 'gemini' && transport === '--acp';
    expect([exitCode, stdout, stderr]).toEqual([
      1,
      '',
      expect.stringContaining(isSilent ? 'used no tokens' : BLOCKED),
    ]);
    if (transport === '--terminal')
      expect((await cli('logs', 'a', '--screen')).stdout).not.toMatch(/─\n❯\s#forbidden/);
    expect(await ask('a', '#fine')).toBe('re:fine\n');
    expect(asked('#forbidden')).toBe(false);
    const { turns }: History = await json('history', 'a');
    expect(turns).toMatchObject([
      isSilent ? { outcome: 'error' } : { outcome: 'undelivered', receipt: 'failed', error: BLOCKED },
      { outcome: 'ended' },
    ]);
  },
);
