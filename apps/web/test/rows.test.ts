import { closeBrowser, scratch, slipway, type Scratch } from '@slipway/testkit';
import { afterAll, expect, test } from 'vitest';
import { button, editorOf, go, holdAnswers, open, openEditor } from './helpers.js';

afterAll(closeBrowser);

const stored = (home: Scratch) => JSON.parse(home.read('.slipway/preferences.json'));
const rowsIn = (home: Scratch) => stored(home)['agent-env-vars'].claude;

function homeWith(...names: string[]): Scratch {
  const home = scratch();
  home.preferences({
    'agent-env-vars': { claude: names.map((name) => ({ name, value: `secret-${name}` })) },
  });
  return home;
}

test('rows are masked, checked as they are typed, reordered, and kept when invalid', async (context) => {
  const home = scratch();
  home.preferences({ 'agent-env-vars': { claude: [{ name: 'A', value: 'line one\nline two' }, 7] } });
  const { page } = await open(context, home);
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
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
  await form.getByLabel('Use PATH').uncheck();
  await click('More for PATH');
  await form.getByLabel('Kind of PATH').selectOption('unset');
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
  const home = homeWith('A', 'B');
  const { page } = await open(context, home);
  const second = await page.context().newPage();
  await second.goto(page.url());
  const [one, two] = [await openEditor(page), await openEditor(second)];

  await two.click('Show A');
  await expect.poll(() => two.form.getByLabel('Value of A').inputValue()).toBe('secret-A');
  await one.choose('A', 'Remove A');
  await one.save();
  await expect.poll(two.names).toEqual(['B']);
  expect(await two.form.getByLabel('Value of B').inputValue()).toBe('');

  await two.add('MINE', 'x');
  await one.add('THEIRS', 'y');
  await one.save();
  await two.save();
  await expect.poll(one.names).toEqual(['B', 'THEIRS', 'MINE']);
});

test('comments follow their rows through a removal and a move', async (context) => {
  const home = scratch();
  const rows = ['OLD', 'WORK', 'HOME'].map((name) => `// about ${name}\n{ "name": "${name}", "value": "v" }`);
  home.write('.slipway/preferences.json', `{ "agent-env-vars": { "claude": [\n${rows.join(',\n')}\n] } }`);
  const { choose, save } = await openEditor((await open(context, home)).page);
  await choose('OLD', 'Remove OLD');
  await choose('HOME', 'Move HOME up');
  await save();
  expect(home.read('.slipway/preferences.json')).toMatch(
    /about HOME\s+\{ "name": "HOME"[^]*about WORK\s+\{ "name": "WORK"/,
  );
});

test('a change elsewhere is merged, and only one to the same row makes the user choose', async (context) => {
  const home = homeWith('A', 'B');
  const { form, click, names, save } = await openEditor((await open(context, home)).page);
  const set = (name: string, input: string) => slipway(home, ['vars', 'set', 'claude', name], { input });
  const values = () => rowsIn(home).map(({ value }: { value: string }) => value);

  await form.getByLabel('Value of A').fill('typed');
  await set('C', 'from the CLI');
  await save();
  expect([await names(), values()]).toEqual([
    ['A', 'B', 'C'],
    ['typed', 'secret-B', 'from the CLI'],
  ]);

  for (const [choice, kept] of [
    ['Keep mine', 'mine'],
    ['Take theirs', 'Take theirs'],
  ] as const) {
    await form.getByLabel('Value of A').fill('mine');
    await form.getByLabel('Value of B').fill(choice);
    await set('A', choice);
    await click('Save');
    await form.getByText('Nothing was saved yet').waitFor();
    await click(choice);
    await save();
    expect(values()).toEqual([kept, choice, 'from the CLI']);
  }

  await form.getByLabel('Value of C').fill('rescued');
  await slipway(home, ['vars', 'remove', 'claude', 'C']);
  await form.getByText('was removed elsewhere').waitFor();
  await click('Keep mine');
  await save();
  expect(rowsIn(home)[2]).toEqual({ name: 'C', value: 'rescued' });
});

test('what is typed during a slow save stays', async (context) => {
  const home = homeWith('A', 'B');
  const { page } = await open(context, home);
  const { form, click, save } = await openEditor(page);
  await form.getByLabel('Value of A').fill('before');
  const { arrived, release } = await holdAnswers(page, 'PUT', '/rows');
  await click('Save');
  await arrived;
  await form.getByLabel('Value of B').fill('during the save');
  release();
  await form.getByText('Not saved yet').waitFor();
  expect(rowsIn(home)).toMatchObject([{ value: 'before' }, { value: 'secret-B' }]);
  await save();
  expect(rowsIn(home)).toMatchObject([{ value: 'before' }, { value: 'during the save' }]);
  expect(await page.evaluate(() => document.activeElement?.textContent)).toBe('Save');
});

test('a mask is never stored as a name, and slips in a value are warned of', async (context) => {
  const home = homeWith('MY VAR', 'KEY=pasted', 'A');
  const { page } = await open(context, home);
  const { form, click, names, save } = await openEditor(page);
  await expect.poll(names).toEqual(['MY VAR', 'KEY=********', 'A']);
  await form.getByLabel('Name of row 0').fill('MY_VAR');
  await form.getByLabel('Name of row 1').focus();
  await click('Move the key out of the name');
  await expect.poll(names).toEqual(['MY_VAR', 'KEY', 'A']);

  const value = form.getByLabel('Value of A');
  await value.press('x');
  await value.press('Backspace');
  await form.getByText('saving replaces the stored one with nothing').waitFor();
  await value.fill(' two words ');
  await form.getByText('spaces round it').waitFor();
  await click('Undo the change to A');
  await click('Show A');
  await expect.poll(() => value.inputValue()).toBe('secret-A');
  await value.fill('two words\n');
  await form.getByText('with a line end').waitFor();
  await click('Undo the change to A');
  await save();
  expect(rowsIn(home)).toMatchObject([
    { name: 'MY_VAR' },
    { name: 'KEY', value: 'pasted' },
    { value: 'secret-A' },
  ]);
});

test('shared and folder rows have the same editor, and a variable opens its file and line', async (context) => {
  const home = scratch({ '.bash_profile': '\nexport REGION=from-the-shell\n', 'work/.keep': '' });
  const { page } = await open(context, home);
  await go(page, 'Variables');
  const shared = editorOf(page, 'every agent');
  await shared.add('REGION', 'eu');
  await shared.click('More for REGION');
  await shared.form.getByLabel('REGION is plain').check();
  await shared.save();
  expect(await shared.form.getByLabel('Value of REGION').inputValue()).toBe('eu');
  await shared.choose('REGION', 'Explain REGION');
  const explanation = page.getByRole('region', { name: 'Explanation of REGION' });
  await expect
    .poll(() => explanation.innerText())
    .toMatch(/row 0 of every agent\. Its value is eu[^]*\.bash_profile:2 sets it/);

  await page.getByLabel('Only under').fill('work');
  await button(page, 'Open list').click();
  await page.getByText('Folder: must be a full path.', { exact: true }).waitFor();
  await page.getByLabel('Only under').fill('~/work');
  await button(page, 'Open list').click();
  const folder = editorOf(page, 'every agent in');
  await folder.add('REGION', 'us');
  await folder.save();
  const print = async (cwd: string) =>
    (await slipway(home, ['exec', '--', 'printenv', 'REGION'], { cwd })).stdout;
  expect([await print(home.home), await print(home.path('work'))]).toEqual(['eu\n', 'us\n']);
});
