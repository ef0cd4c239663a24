import { need, openPage, recorded, RECORDER, scratch, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

type Page = Awaited<ReturnType<typeof openPage>>;
const rowsIn = (home: ReturnType<typeof scratch>) =>
  JSON.parse(home.read('.slipway/preferences.json'))['agent-env-vars'].claude;

async function openEditor(page: Page) {
  await page.getByRole('listitem', { name: 'Claude Code' }).locator('summary').first().click();
  const form = page.getByRole('form', { name: 'Environment variables of Claude Code' });
  const click = (name: string) => form.getByRole('button', { name, exact: true }).click();
  return {
    form,
    click,
    names: () =>
      form
        .getByLabel(/^Name of row/)
        .evaluateAll((fields) => fields.map((field) => (field as HTMLInputElement).value)),
    async add(name: string, value: string) {
      await click('Add variable');
      await page.keyboard.type(name);
      await form.getByLabel(`Value of ${name}`).last().fill(value);
    },
    async save() {
      await click('Save');
      await form.getByText('Saved', { exact: true }).waitFor();
    },
  };
}

test('rows are masked, checked as they are typed, reordered, and kept when invalid', async (context) => {
  const home = scratch();
  home.preferences({ 'agent-env-vars': { claude: [{ name: 'A', value: 'line one\nline two' }, 7] } });
  const page = await openPage(context, home);
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  expect(page.url()).not.toContain('ticket');
  const { form, click, add, save } = await openEditor(page);
  await expect.poll(() => form.innerText()).toContain('stored unencrypted');
  expect(await form.getByLabel('Value of A').inputValue()).toBe('');
  await click('Show A');
  await expect.poll(() => form.getByLabel('Value of A').inputValue()).toBe('line one\nline two');
  await click('Hide A');
  expect(await form.getByLabel('Value of A').inputValue()).toBe('');

  await add('A', 'second');
  await add('PATH', '/bin');
  await add('not valid', 'kept');
  for (const text of ['the last duplicate wins', 'replaces the whole PATH', 'the name holds white space'])
    await expect.poll(() => form.innerText()).toContain(text);
  await form.getByLabel('Kind of PATH').selectOption('unset');
  await form.getByLabel('Use PATH').uncheck();
  await click('Move PATH up');
  await page.keyboard.press('Enter');
  await save();
  expect(rowsIn(home)).toEqual([
    { name: 'A', value: 'line one\nline two' },
    { name: 'PATH', enabled: false, unset: true },
    7,
    { name: 'A', value: 'second' },
    { name: 'not valid', value: 'kept' },
  ]);
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(errors).toEqual([]);
});

test('two windows stay in step, and neither erases nor unmasks for the other', async (context) => {
  const home = scratch();
  home.preferences({
    'agent-env-vars': { claude: ['A', 'B'].map((name) => ({ name, value: `secret-${name}` })) },
  });
  const page = await openPage(context, home);
  const second = await page.context().newPage();
  await second.goto(page.url());
  const [one, two] = [await openEditor(page), await openEditor(second)];

  await two.click('Show A');
  await expect.poll(() => two.form.getByLabel('Value of A').inputValue()).toBe('secret-A');
  await one.click('Remove A');
  await one.save();
  await expect.poll(two.names).toEqual(['B']);
  expect(await two.form.getByLabel('Value of B').inputValue()).toBe('');

  await two.add('MINE', 'x');
  await one.add('THEIRS', 'y');
  await one.save();
  await two.click('Save');
  await two.form.getByText('Nothing was done').waitFor();
  await two.click('Load them, and keep my new rows');
  await two.save();
  await expect.poll(one.names).toEqual(['B', 'THEIRS', 'MINE']);
});

test('a fix runs, and a session is started, answered, prompted and scheduled, with its text as text', async (context) => {
  need(context, 'tmux');
  const home = scratch();
  const command = [
    'sh',
    '-c',
    'printf "<img src=x> Trust it? (y/n)"; read word; clear; exec "$@"',
    'sh',
    ...RECORDER,
  ];
  home.preferences({ agents: { asker: { command } } });
  home.write('.slipway/bin/slipway', 'old');
  const page = await openPage(context, home);
  const launcher = page.getByRole('listitem', { name: 'Launcher' });
  await launcher.locator('summary').click();
  await launcher.getByRole('button', { name: /^Write/ }).click();
  await launcher.getByText('pass', { exact: true }).waitFor();

  await page.getByRole('link', { name: 'Sessions' }).click();
  await page.getByLabel('Name', { exact: true }).fill('a');
  await page.getByRole('combobox', { name: 'Agent' }).selectOption('asker');
  await page.getByRole('button', { name: 'Start' }).click();
  const dialog = page.getByRole('group', { name: 'Dialog' });
  await dialog.getByText('<img src=x> Trust it?').waitFor();
  await page.getByLabel('Prompt').fill('hello');
  await page.keyboard.press('Control+Enter');
  const receipt = page.getByRole('status', { name: 'Receipt' });
  await receipt.getByText('queued').waitFor();
  await dialog.getByRole('button', { name: 'yes' }).click();
  await receipt.getByText('pasted').waitFor();

  await page.getByLabel('Cron').fill('0 0 29 2 *');
  await page.getByLabel('Text to send').fill('by the clock');
  await page.getByRole('button', { name: 'Add schedule' }).click();
  await page.getByRole('button', { name: 'Run now: a-1' }).click();
  await expect.poll(() => recorded(home, 'a')).toEqual(['hello', 'by the clock']);
  await slipway(home, ['daemon', 'stop']);
  await page.getByText('so this page may be out of date').waitFor();
});
