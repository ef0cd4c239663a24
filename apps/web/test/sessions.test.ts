import { existsSync, rmSync } from 'node:fs';
import {
  closeBrowser,
  commit,
  need,
  recorded,
  RECORDER,
  scratch,
  scriptedAgent,
  slipway,
} from '@slipway/testkit';
import { afterAll, expect, test } from 'vitest';
import { button, choose, go, holdAnswers, open, openSession } from './helpers.js';

afterAll(closeBrowser);

test('a terminal session is started, answered and prompted, with its text as text', async (context) => {
  need(context, 'tmux');
  const home = scratch();
  const script = 'printf "<img src=x> Trust it? (y/n)"; read word; clear; exec "$@"';
  home.preferences({ agents: { asker: { command: ['sh', '-c', script, 'sh', ...RECORDER] } } });
  const { page } = await open(context, home);
  await go(page, 'Sessions');
  await page.getByLabel('Name', { exact: true }).fill('a');
  await page.getByRole('combobox', { name: 'Agent' }).selectOption('asker');
  await button(page, 'Start').click();
  const dialog = page.getByRole('group', { name: 'Dialog' });
  await dialog.getByText('<img src=x> Trust it?').waitFor();
  await page.getByLabel('Prompt', { exact: true }).fill('hello');
  await page.keyboard.press('Control+Enter');
  const receipt = page.getByRole('status', { name: 'Receipt' });
  await receipt.getByText('queued').waitFor();
  await button(dialog, 'yes').click();
  await receipt.getByText('pasted').waitFor();
  expect(recorded(home, 'a')).toEqual(['hello']);
  expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe('a');
});

test('a sent prompt leaves the box, whatever is done meanwhile, and a draft outlives a reload', async (context) => {
  const { home, page, visit, box } = await openSession(context, 'b');
  const { arrived, release } = await holdAnswers(page, 'POST', '/sessions/a/prompts');
  await box.fill('first');
  await box.press('Control+Enter');
  await arrived;
  await box.pressSequentially('second');
  await visit('b');
  await page.getByRole('region', { name: 'b', exact: true }).waitFor();
  await box.fill('for b');
  release();
  await visit('a');
  await page.getByRole('status', { name: 'Receipt' }).getByText('confirmed').waitFor();
  expect(await box.inputValue()).toBe('second');
  await page.reload();
  expect(await box.inputValue()).toBe('second');

  // The answer to this one never reaches the page.
  const lost = await holdAnswers(page, 'POST', '/sessions/a/prompts');
  await box.press('Control+Enter');
  await lost.arrived;
  await page.reload();
  lost.release();
  await page.getByRole('status', { name: 'Receipt' }).getByText('confirmed').waitFor();
  expect([await box.inputValue(), recorded(home, 'a')]).toEqual(['', ['first', 'second']]);
  await visit('b');
  await expect.poll(() => box.inputValue()).toBe('for b');
});

test('queued prompts are read and cancelled, and no status outlives its cause', async (context) => {
  const { send, page, box } = await openSession(context);
  await send('a', 'hang');
  await send('a', 'unwanted');
  await box.fill('wanted');
  await box.press('Control+Enter');
  const receipt = page.getByRole('status', { name: 'Receipt' });
  await receipt.getByText('queued', { exact: true }).waitFor();
  await button(page, 'Cancel: unwanted').click();
  await expect
    .poll(() => page.getByRole('region', { name: 'Queue' }).locator('summary').allInnerTexts())
    .toEqual(['wanted']);
  await choose(page, 'a', 'Stop');
  await expect.poll(() => receipt.innerText()).toBe('');

  await box.fill('too late');
  await box.press('Control+Enter');
  await page.getByText('“Restart” brings it back').waitFor();
  expect(await box.inputValue()).toBe('too late');
  await button(page, 'Restart').click();
  await page.getByText('brings it back').waitFor({ state: 'hidden' });
});

test('replies are Markdown without HTML or images, and calls, outcomes and crashes are marked', async (context) => {
  const { ask, send, page, log } = await openSession(context);
  const reply =
    'So:\n\n| a | b |\n|-|-|\n| `c` | <b>d</b> |\n\n![pixel](http://127.0.0.1:9/p.png) [x](javascript:alert(1))';
  await ask('a', reply);
  await log.getByRole('cell', { name: '<b>d</b>' }).waitFor();
  expect([
    await log.locator('img, b, a[href^=javascript]').count(),
    await log.locator('td code').innerText(),
  ]).toEqual([0, 'c']);

  await send('a', 'ask execute');
  await button(page, 'reject_once').click();
  await log.locator('summary').getByText('denied').waitFor();
  await ask('a', 'crash');
  await expect.poll(() => log.innerText()).toMatch(/Outcome:\s+ended[^]*Outcome:\s+crashed/);
  await expect.poll(() => log.locator('.mark').count()).toBeGreaterThan(0);
  await choose(page, 'a', 'New conversation');
  await log
    .getByText(/new conversation/)
    .first()
    .waitFor();
});

test('a long conversation says that it is cut, and earlier turns are loaded on demand', async (context) => {
  const { ask, page, log } = await openSession(context);
  for (const text of ['the first', 'huge 300000', 'the last']) await ask('a', text);
  await page.reload();
  await log.getByText('only the end of the conversation').waitFor();
  expect(await log.getByText('the first').count()).toBe(0);
  // In one step of the page, since the button goes with the last of the turns.
  const loadEarlier = () =>
    button(page, 'Load earlier turns').evaluateAll(([found]) => (found as HTMLElement | undefined)?.click());
  await expect
    .poll(() => loadEarlier().then(() => log.locator('.prompt').allTextContents()), { interval: 200 })
    .toEqual(['prompt:the first', 'prompt:huge 300000', 'prompt:the last']);
});

test('the start form has every option, shows warnings, and removal keeps its safeguards', async (context) => {
  need(context, 'tmux');
  const home = scratch({ '.bash_profile': '' });
  await commit(home, 'project');
  home.preferences({
    agents: { scripted: { acp: scriptedAgent() } },
    'agent-env-vars': { scripted: [{ name: 'not valid', value: '' }] },
  });
  const { page } = await open(context, home);
  await go(page, 'Sessions');
  await page.getByRole('combobox', { name: 'Agent' }).selectOption('scripted');
  await page.getByLabel('Approval policy').selectOption('all');
  await page.getByLabel('Work in a new git worktree').check();
  const fields = {
    Name: 'a',
    Model: 'large',
    Folder: '~/project',
    Branch: 'topic',
    'Setup command':
      'touch unsaved; git -c user.name=a -c user.email=a@example.invalid commit -q --allow-empty -m unmerged',
    'First prompt': 'state',
  };
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, 'Start').click();
  const detail = page.getByRole('region', { name: 'a', exact: true });
  await expect
    .poll(() => detail.innerText())
    .toMatch(/· topic[^]*the name holds white space[^]*"model":"large"/);

  const [worktree = ''] = /\/tmp\/\S+/.exec(await detail.innerText()) ?? [];
  await choose(page, 'a', 'Remove session');
  await button(page, 'Yes, remove it').click();
  await page.getByText('has uncommitted changes, such as unsaved').waitFor();
  expect([existsSync(worktree), await detail.getByRole('alert').count()]).toEqual([true, 2]);
  await button(page, 'Remove anyway').click();
  await page.getByText('a was removed.').waitFor();
  expect([existsSync(worktree), await page.evaluate(() => document.activeElement?.tagName)]).toEqual([
    false,
    'SECTION',
  ]);
});

test('the first view has what needs you, with its buttons, and the title counts it', async (context) => {
  const { home, ask, send, page } = await openSession(context, 'failing', 'limited');
  await go(page, 'Today');
  await page.getByText('No session needs you').waitFor();
  await ask('failing', 'reject -32603');
  home.write('api-error', 'API Error: 429 rate_limit_error');
  await ask('limited', 'hello');
  rmSync(home.path('api-error'));
  await send('a', 'ask execute 5000');
  await expect.poll(() => page.title()).toBe('(3) Today · Slipway');
  const needs = page.getByRole('region', { name: 'What needs you' });
  await needs.getByText(`echo ${'x'.repeat(5000)}; the end`).waitFor();
  await button(needs, 'allow_once').click();
  for (const name of ['limited', 'failing']) {
    await button(needs.getByRole('region', { name }), 'Resume queue').click();
    await needs.getByRole('region', { name }).getByText('Its last turn failed').waitFor();
  }
  await page.getByRole('region', { name: 'Since yesterday' }).getByText('ask execute 5000').waitFor();

  await slipway(home, ['vars', 'set', 'scripted', 'NEW', '--command', 'echo new']);
  await needs.getByText('NEW was added').first().waitFor();
  await button(needs.getByRole('region', { name: 'a', exact: true }), 'Restart when idle').click();
  await expect.poll(() => page.title()).toBe('(2) Today · Slipway');
});
