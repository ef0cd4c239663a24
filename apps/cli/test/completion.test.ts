import { quoteCommand } from '@slipway/exec-line';
import { CLI, inTerminal, need, RECORDER, run, shellHome, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

// What is typed, and what Tab makes of it.
const CASES = [
  ['resta', 'restart'],
  ['run --clean min', 'run --clean mine'],
  ['send sco', 'send scout'],
  ['exec --session sco', 'exec --session scout'],
  ['daemon install --pri', 'daemon install --print'],
  ['vars import mine my.e', 'vars import mine my.env'],
] as const;

async function setUp(context: TestContext, shell: string) {
  need(context, 'tmux');
  const home = shellHome(context, shell, { 'my.env': '', '.config/fish/config.fish': '' });
  home.preferences({ agents: { mine: { command: RECORDER } } });
  home.script(
    'bin/slipway',
    `case $1 in complet*) exec ${quoteCommand(CLI)} "$@";; esac; echo "$*" >> ~/ran`,
  );
  await slipway(home, ['start', 'mine', '--name', 'scout']);
  return { home, env: { PATH: `${home.path('bin')}:/usr/bin:/bin` } };
}

test.for([
  ['bash', '.bashrc', ''],
  ['zsh', '.zshrc', 'autoload -U compinit; compinit -u\n'],
] as const)('Tab completes in %s', async ([shell, file, first], context) => {
  const { home, env } = await setUp(context, shell);
  home.write(file, `${first}eval "$(slipway completion ${shell})"; PS1='ready> '`);
  const terminal = inTerminal(context, home, [home.shell, '-i'], { env });
  for (const [index, [typed, completed]] of CASES.entries()) {
    await expect.poll(() => terminal.screen()).toMatch(/ready> [^\n]*$/);
    terminal.type(`slipway ${typed}\t\n`);
    await expect.poll(() => home.read('ran').split('\n')[index]).toBe(completed);
  }
});

test('and in fish', async (context) => {
  const { home, env } = await setUp(context, 'fish');
  const script = [
    'slipway completion fish | source',
    ...CASES.map(([typed]) => `complete -C 'slipway ${typed}' | cut -f1`),
  ].join('\n');
  const { stdout } = await run(home, [home.shell, '-c', script], { env });
  expect(stdout.trim().split('\n')).toEqual(CASES.map(([, completed]) => completed.split(' ').at(-1)));
});
