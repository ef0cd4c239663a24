import { existsSync } from 'node:fs';
import { commit, ROW_KEY } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { setUp } from './setup.js';

test("a second account of OpenCode has its own login, and its tools have the first account's folders", async (context) => {
  const { home, model, cli } = await setUp(context, 'opencode');
  await commit(home, 'project');
  const login = (key: string): string => JSON.stringify({ anthropic: { type: 'api', key } });
  home.write('.local/share/opencode/auth.json', login('first'));
  home.write('.slipway/agents/work/opencode/auth.json', login('second'));
  home.write('.local/share/tool/data', 'usual');
  home.write('.zshrc', `${home.read('.zshrc')}export ANTHROPIC_API_KEY=${ROW_KEY}\n`);
  const rows = JSON.parse(home.read('.slipway/preferences.json'))['agent-env-vars'].opencode;
  home.preferences({
    agents: { work: { extends: 'opencode' } },
    'agent-env-vars': { work: rows.filter(({ name }: { name: string }) => name !== 'ANTHROPIC_API_KEY') },
  });
  home.script(
    'tool',
    'data=${XDG_DATA_HOME:-$HOME/.local/share}; mkdir "$data/later"; echo "$data $SHELL" | cat "$data/tool/data" - > ~/saw',
  );

  expect(await cli('prompt', 'work', '--approve', 'all', `#go $(${home.path('tool')})`)).toMatchObject({
    exitCode: 0,
  });
  expect([...new Set(model.requests.map(({ key }) => key))]).toEqual(['second']);
  expect(home.read('saw')).toBe(`usual${home.path('.local/share')} ${home.env.SHELL}\n`);
  expect(existsSync(home.path('.local/share/later'))).toBe(true);
});
