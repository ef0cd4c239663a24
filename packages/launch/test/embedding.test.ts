import { readdirSync, readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { withoutCommands } from '../src/advice/fixes.js';
import { createResolver, fixOf } from '../src/index.js';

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

test.for([
  [
    'Run `slipway login codex`, or set its key with `slipway vars set codex NAME`.',
    { action: 'login', agent: 'codex' },
  ],
  ['Store it with `slipway vars set --all TOKEN`.', { action: 'set-variable', variable: 'TOKEN' }],
  ['`slipway ls` shows it. Then use `slipway restart a`.', { action: 'restart-session', session: 'a' }],
  ['Put the folder back.', undefined],
] as const)('the fix of "%s"', ([hint, fix]) => {
  expect(fixOf(hint)).toEqual(fix);
});

test('every command that a hint names has words for an app without the CLI', () => {
  const commands = ['launch', 'sessions', 'checks'].flatMap((name) => {
    const folder = new URL(`../../${name}/src/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
      file.endsWith('.ts'),
    );
    // Those that begin with a placeholder cannot be read from the source.
    return files.flatMap(
      (file) => readFileSync(new URL(file, folder), 'utf8').match(/(?<=`)slipway [a-z][^`\\\n]*/g) ?? [],
    );
  });
  expect(commands.length).toBeGreaterThan(30);
  expect(commands.filter((command) => withoutCommands(`\`${command}\``).includes('slipway'))).toEqual([]);
});
