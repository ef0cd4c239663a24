import { createResolver, type Resolver } from '@slipway/launch';
import { scratch, shellHome, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { findLostCredentials, openDrift, type OpenResolver } from '../src/index.js';

const UNSTEADY = 'export ID=$RANDOM$RANDOM NOW=$(date +%s) PATH=~/multishell/$$:$PATH\n';
const planWith = (resolver: Resolver) => resolver.plan({ agent: 'mine' });
const resolversOf =
  (home: Scratch): OpenResolver =>
  (cwd, options) =>
    createResolver({ env: home.env, cwd, clean: true, ...options });

async function launchIn(home: Scratch) {
  const program = home.script('agent', 'exec cat');
  const setKey = (value: string) =>
    home.preferences({
      agents: { mine: { command: [program] } },
      'agent-env-vars': {
        mine: [
          { name: 'KEY', value },
          { name: 'OWN', value },
          { name: 'TOKEN', command: 'echo >> ~/unlocks; cat ~/vault' },
        ],
      },
    });
  setKey('made-up-old');
  home.write('vault', 'made-up-first');
  const drift = openDrift({
    fileOf: (name) => home.path(`state/${name}.json`),
    env: home.env,
  });
  const open = () => drift.resolverFor(home.home);
  const run = { name: 'a', startedAt: 1, agent: 'mine', cwd: home.home, env: { OWN: 'own' } };
  const resolver = await open();
  await drift.record(run, await planWith(resolver), resolver);
  return { drift, run, open, setKey };
}

test('it names what has changed, and not what is new in every shell', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': `${UNSTEADY}export GOING=1 STAYING=1` });
  const { drift, run } = await launchIn(home);
  expect(await drift.createComparer()(run, planWith)).toEqual({ changes: [], hasNewProgram: false });

  home.write('.zshrc', `${UNSTEADY}export COMING=1 STAYING=2 PATH=~/bin:$PATH`);
  home.write('vault', 'made-up-second');
  home.script('agent', 'true');
  const found = await drift.createComparer()(run, planWith);
  expect([found?.hasNewProgram, found?.changes.map((item) => Object.values(item).join(' '))]).toEqual([
    true,
    [
      'COMING added login-shell',
      'GOING removed login-shell',
      'PATH changed login-shell',
      'STAYING changed login-shell',
      'TOKEN changed agent',
    ],
  ]);
});

test('a changed row is found without running anything, and no value is stored', async () => {
  const home = scratch();
  const { drift, run, open, setKey } = await launchIn(home);
  expect(await drift.compareRows(run, await open())).toEqual({ rows: [], hasNewProgram: false });
  setKey('made-up-new');
  expect(await drift.compareRows(run, await open())).toEqual({ rows: ['KEY'], hasNewProgram: false });
  expect(home.read('unlocks')).toBe('\n');
  expect(home.read('state/a.json')).not.toContain('made-up');

  expect(await drift.compareRows({ ...run, startedAt: 2 }, await open())).toBeUndefined();
  await drift.forget('a');
  expect(await drift.compareRows(run, await open())).toBeUndefined();
});

test.for([
  [
    'only one folder has',
    'case $PWD in */app) export ANTHROPIC_API_KEY=made-up;; esac',
    ['ANTHROPIC_API_KEY'],
  ],
  ['both have', 'export ANTHROPIC_API_KEY=made-up', []],
  ['is new in every shell', 'export ANTHROPIC_API_KEY=made-up-$$', []],
] as const)('a key that %s', async ([, line, lost]) => {
  const home = scratch({ '.bash_profile': line, 'app/file': '', 'tree/file': '' });
  const resolver = await resolversOf(home)(home.path('tree'), {});
  const resolution = await resolver.resolve({ agent: 'goose' });
  expect(await findLostCredentials(home.path('app'), { resolver, resolution }, resolversOf(home))).toEqual(
    lost,
  );
});
