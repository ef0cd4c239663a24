import { processesOf, shellHome, skipToDeadline } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { shellEnv, shellEnvSync, traceVariable } from '../src/index.js';

// Stand-ins. As zsh-defer does, this one runs a queue of texts from a handler.
const QUEUE = `
zsh-defer() { (( $#queue )) || { exec {fd}</dev/null; zle -F $fd resume }; queue+=("$*") }
resume() { zle -F $1; exec {1}<&-; for task in $queue; do eval "$task"; done; queue=() }
`;
// As zinit does, this one looks at the clock every second, for good.
const TURBO = `
zmodload zsh/datetime
tick() { sched +1 tick; (( EPOCHSECONDS < due )) || source ~/turbo-plugin }
begin() { due=$(( EPOCHSECONDS + 3 )); sched +1 tick }
precmd_functions+=(begin)
`;
const FILES = {
  queue: QUEUE,
  turbo: TURBO,
  'turbo-plugin': 'export TURBO=yes',
  'nvm.sh': 'true\nexport NVM=yes\nhook() { export HOOKED=yes }\nprecmd_functions+=(hook)',
  '.zshrc': [
    'source ~/queue; source ~/turbo',
    'zsh-defer source ~/nvm.sh',
    'zsh-defer export QUEUED=yes',
    "sched +2 'export SOON=yes'; sched +600 'export MUCH_LATER=yes'",
    'later() { zle -F $1; export WIDGET_RAN=yes }; zle -N on-ready later; exec {w}< <(sleep 0.05); zle -F -w $w on-ready',
    'init() { export LINE_INIT=yes }; zmodload zsh/zle; autoload -Uz add-zle-hook-widget; add-zle-hook-widget line-init init',
  ].join('\n'),
};
const LOADED = {
  NVM: 'yes',
  HOOKED: 'yes',
  QUEUED: 'yes',
  TURBO: 'yes',
  SOON: 'yes',
  WIDGET_RAN: 'yes',
  LINE_INIT: 'yes',
};

test.for([shellEnv, shellEnvSync])('what zsh loads after its first prompt counts', async (probe, context) => {
  const { env, warnings } = await probe({ env: shellHome(context, 'zsh', FILES).env });
  expect(warnings).toEqual([]);
  expect(env).toMatchObject(LOADED);
  expect(Object.keys(env).filter((name) => /slipway|MUCH_LATER/i.test(name))).toEqual([]);
});

test("the user's options and aliases do not get in the way", async (context) => {
  const rc = `later() { zle -F $1; export MARK=yes }; exec {fd}</dev/null; zle -F $fd later; sched +1 'export SOON=yes'
setopt ksh_arrays sh_word_split no_unset no_clobber all_export; alias sched=false zselect=false local=false`;
  const { env } = await shellEnv({ env: shellHome(context, 'zsh', { '.zshrc': rc }).env });
  expect(env).toMatchObject({ MARK: 'yes', SOON: 'yes' });
  expect(Object.keys(env).filter((name) => /slipway/i.test(name))).toEqual([]);
});

test('a trace names the deferred line', async (context) => {
  const home = shellHome(context, 'zsh', FILES);
  const untraced = await shellEnv({ env: home.env });
  const lines = { NVM: ['nvm.sh', 2], QUEUED: ['.zshrc', 3], SOON: ['.zshrc', 4] } as const;
  for (const [name, [file, line]] of Object.entries(lines))
    expect(await traceVariable(name, { env: home.env, untraced })).toMatchObject({
      method: 'trace',
      origins: [{ file: home.path(file), line }],
      differs: [],
    });
});

test('deferred work that hangs costs only itself', async (context) => {
  const rc = 'source ~/queue; precmd() { export HOOK=yes }; zsh-defer sleep 60';
  const home = shellHome(context, 'zsh', { queue: QUEUE, '.zshrc': rc });
  const hangs = (): boolean => processesOf(home.home).some(({ argv }) => argv === 'sleep 60 ');
  const { env, warnings } = await skipToDeadline(20_000, hangs, () =>
    shellEnv({ env: home.env, timeoutMs: 20_000 }),
  );
  expect(env.HOOK).toBe('yes');
  expect(warnings).toMatchObject([
    { code: 'HOOK_FAILED', message: expect.stringContaining('after its first prompt') },
  ]);
});

test('a handler that is never called, and one that never leaves, do not spoil the answer', async (context) => {
  const rc = `mkfifo ~/fifo; exec {quiet}<>~/fifo {busy}</dev/null; zle -F $quiet true; zle -F $busy true; sched +1 'export SOON=yes'`;
  const result = await shellEnv({ env: shellHome(context, 'zsh', { '.zshrc': rc }).env, timeoutMs: 20_000 });
  expect(result).toMatchObject({ env: { SOON: 'yes' }, warnings: [] });
});
