import { inspect } from 'node:util';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createResolver } from '../src/index.js';

test("with an app's own home, an error names no CLI and has its fix as data", async () => {
  const user = scratch();
  user.write(
    'app/preferences.json',
    JSON.stringify({ 'agent-env-vars': { codex: [{ name: 'OPENAI_BASE_URL', value: 'made-up' }] } }),
  );
  const resolver = await createResolver({
    env: user.env,
    home: user.path('app'),
    cwd: user.home,
    terminal: false,
  });
  const error = await resolver.plan({ command: ['missing'] }).catch((failure: unknown) => failure);
  expect(error).toMatchObject({
    code: 'NOT_FOUND',
    hint: expect.not.stringContaining('slipway '),
    fix: { action: 'explain-variable', variable: 'PATH' },
  });

  const plan = await resolver.plan({ agent: 'codex', command: ['true'] });
  expect(plan).toMatchObject({
    env: { OPENAI_BASE_URL: 'made-up' },
  });
  expect(JSON.stringify(plan) + inspect(plan)).not.toContain('made-up');
});
