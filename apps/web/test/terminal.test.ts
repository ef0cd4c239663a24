import { closeBrowser, need, scratch } from '@slipway/testkit';
import { afterAll, expect, test } from 'vitest';
import { button, go, open } from './helpers.js';

afterAll(closeBrowser);

test('a fix runs in a terminal, and its check is made again', async (context) => {
  need(context, 'tmux');
  const home = scratch({ '.slipway/bin/slipway': 'old' });
  const { page } = await open(context, home, { checks: ['launcher'] });
  await go(page, 'Doctor');
  const launcher = page.getByRole('listitem', { name: 'Launcher' });
  await launcher.locator('summary').first().click();
  await launcher.getByRole('button', { name: /^Write/ }).click();
  await launcher.getByText('It has finished').waitFor();
  await launcher.locator('summary').getByText('pass', { exact: true }).waitFor();
  expect(home.read('.slipway/bin/slipway')).toContain('Written by Slipway');
});

test('a login has a real terminal, and survives a reload', async (context) => {
  need(context, 'tmux');
  const home = scratch({ '.bash_profile': 'PATH=$HOME/bin:$PATH' });
  home.script(
    'bin/claude',
    '[ "$2" = login ] || exit 0; [ -t 0 ] && echo "Open https://example.invalid/login"; read first; read second; echo "$first|$second" > "$HOME/typed"',
  );
  const { page } = await open(context, home);
  await go(page, 'Doctor');
  const claude = page.getByRole('listitem', { name: 'Claude Code' });
  await claude.locator('summary').first().click();
  await claude.getByRole('button', { name: /^Log in/ }).click();
  const terminal = page.getByRole('group', { name: 'Terminal' });
  await terminal.getByText('example.invalid/login').waitFor();
  await claude.getByRole('link', { name: 'Open example.invalid' }).waitFor();
  await page.keyboard.type('héllo; $x\n');
  await terminal.getByText('héllo; $x').waitFor();
  await page.reload();
  await terminal.getByText('héllo; $x').waitFor();
  await page.keyboard.type('again\n');
  await claude.getByText('It has finished').waitFor();
  expect(home.read('typed')).toBe('héllo; $x|again\n');
});

test('the terminal attaches to a session, and leaves it running', async (context) => {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({ agents: { shell: { command: ['sh'] } } });
  const { page } = await open(context, home, {
    prepare: ({ json }) => json('POST /sessions', { name: 'a', agent: 'shell' }),
  });
  await page.evaluate(() => void (location.hash = '/sessions/a/terminal'));
  const terminal = page.getByRole('group', { name: 'Terminal' });
  await expect.poll(() => terminal.innerText()).toMatch(/[$#]/);
  await page.keyboard.type('echo $((6 * 7))th\n');
  await terminal.getByText('42th').waitFor();
  await page.reload();
  await terminal.getByText('42th').waitFor();
  await button(page, 'Close terminal').click();
  await page.getByRole('region', { name: 'Screen' }).getByText('42th').waitFor();
});
