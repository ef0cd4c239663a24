import { need, processesOf, run, shellHome, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createShellEnvCache } from '../src/index.js';

const COUNT = 'printf x >> ~/probes\n';
const probes = (home: Scratch): number => home.read('probes').length;

test('probes once for each shell, folder and starting environment', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': COUNT, 'other/.keep': '' });
  const { env } = home;
  const cache = createShellEnvCache();
  await Promise.all([cache.get({ env }), cache.get({ env }), cache.get({ env: { ...env, UNRELATED: '1' } })]);
  await cache.get({ env });
  expect(probes(home)).toBe(1);
  await cache.get({ env, cwd: home.path('other') });
  await cache.get({ env: { ...env, SSH_AUTH_SOCK: '/new' } });
  expect(probes(home)).toBe(3);
  cache.clear();
  await cache.get({ env });
  expect(probes(home)).toBe(4);
});

test.for(['conf/.zshrc', 'conf/.zlogin', '.keys'])('notices a change to %s', async (file, context) => {
  const home = shellHome(context, 'zsh', {
    '.zshenv': 'export ZDOTDIR=~/conf',
    'conf/.zshrc': 'source "$HOME/.keys"',
    '.keys': '',
  });
  const cache = createShellEnvCache();
  await cache.get({ env: home.env });
  home.write(file, 'export MARK=new');
  expect((await cache.get({ env: home.env })).env.MARK).toBe('new');
});

test('notices direnv allow', async (context) => {
  const direnv = need(context, 'direnv');
  const home = shellHome(context, 'zsh', {
    '.zshrc': 'eval "$(direnv hook zsh)"',
    '.envrc': 'export MARK=new',
  });
  const cache = createShellEnvCache();
  await cache.get({ env: home.env });
  await run(home, [direnv, 'allow']);
  expect(await cache.get({ env: home.env })).toMatchObject({ env: { MARK: 'new' }, warnings: [] });
});

test.for([
  ['an expired answer', COUNT, 0],
  ['a failure', `${COUNT}[[ -e ~/fixed ]] || exit`, 60_000],
] as const)('does not keep %s', async ([, zshrc, ttlMs], context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': zshrc });
  const cache = createShellEnvCache({ ttlMs });
  await cache.get({ env: home.env });
  const before = probes(home);
  home.write('fixed', '');
  expect((await cache.get({ env: home.env })).step).toBe('interactive');
  expect(probes(home)).toBe(before + 1);
});

test('an abort ends a shared probe only for the last who waits', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': 'until [[ -e ~/go ]]; do sleep 0.02; done' });
  const cache = createShellEnvCache();
  const abandon = async (): Promise<void> => {
    const controller = new AbortController();
    const waiting = cache.get({ env: home.env, signal: controller.signal });
    controller.abort(new Error('left'));
    await expect(waiting).rejects.toThrow('left');
  };

  await abandon();
  await expect.poll(() => processesOf(home.home)).toEqual([]);
  const staying = cache.get({ env: home.env });
  await abandon();
  home.write('go', '');
  expect((await staying).step).toBe('interactive');
});
