// The rows editor against changes from elsewhere, pastes and a daemon that goes away.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { closeBrowser, scratch, slipway, type Scratch } from '@slipway/testkit';
import { afterAll, expect, test, type TestContext } from 'vitest';
import { button, editorOf, go, open } from './helpers.js';

afterAll(closeBrowser);

const toRows = (pairs: string) =>
  pairs.split(' ').map((pair) => ({ name: pair.split('=')[0], value: pair.split('=')[1] }));
const rowsIn = (home: Scratch) => JSON.parse(home.read('.slipway/preferences.json'))['shared-env-vars'];

async function setUp(context: TestContext, pairs: string, home = scratch()) {
  const store = (rows: string) => home.preferences({ 'shared-env-vars': toRows(rows) });
  store(pairs);
  const { page } = await open(context, home, { checks: ['files'] });
  await go(page, 'Variables');
  const editor = editorOf(page, 'every agent');
  await editor.form.getByLabel('Name of row 0').waitFor();
  return { ...editor, home, page, store };
}

test('the daemon comes back on its port, and whoever held that meanwhile is sent no value', async (context) => {
  const { home, page, form, click, save } = await setUp(context, 'A=old');
  await form.getByLabel('Value of A').fill('made-up-secret');
  await page.getByRole('navigation', { name: 'Lists of rows' }).getByText('unsaved').waitFor();
  await slipway(home, ['daemon', 'stop']);
  const heard: string[] = [];
  const stranger = createServer((request, response) => {
    void text(request).then((body) => {
      heard.push(`${request.url} ${body.includes('made-up')}`);
      response.end(JSON.stringify({ run: 'a', proof: 'b', revision: 'c', rows: [] }));
    });
  });
  await once(stranger.listen(Number(new URL(page.url()).port), '127.0.0.1'), 'listening');
  await click('Save');
  await form.getByText('does not answer').waitFor();
  stranger.close().closeAllConnections();
  expect(new Set(heard)).toEqual(new Set(['/proof false']));

  await slipway(home, ['daemon', 'start']);
  await form.getByText('does not answer').waitFor({ state: 'hidden' });
  await save();
  expect(rowsIn(home)).toEqual(toRows('A=made-up-secret'));
});

test('a move here does not undo a swap elsewhere', async (context) => {
  const { home, store, choose, save } = await setUp(context, 'A=1 B=2 TOKEN=work TOKEN=personal');
  await choose('A', 'Move A down');
  store('A=1 B=2 TOKEN=personal TOKEN=work');
  await save();
  expect(rowsIn(home)).toEqual(toRows('B=2 A=1 TOKEN=personal TOKEN=work'));
});

test('a typed secret stays one, whatever became of its row', async (context) => {
  const { home, form, click, save } = await setUp(context, 'A=old');
  await form.getByLabel('Value of A').fill('made-up-secret');
  await slipway(home, ['vars', 'set', '--all', 'A', '--plain'], { input: 'eu' });
  await click('Keep mine');
  await save();
  expect(rowsIn(home)).toEqual(toRows('A=made-up-secret'));
});

test('a rename keeps its value: here, elsewhere, and when the answer to its save is lost', async (context) => {
  const { home, page, form, store, click, save, names } = await setUp(context, 'A=1 B=2');
  await form.getByLabel('Use A').uncheck();
  store('THEIRS=1 B=2');
  await click('Keep mine');
  await save();
  expect(rowsIn(home)[0]).toEqual({ name: 'THEIRS', value: '1', enabled: false });

  await form.getByLabel('Name of row 1').fill('MINE');
  await page.route('**/api/v1/rows', (route) =>
    route.request().method() === 'PUT' ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await click('Save');
  await expect.poll(() => rowsIn(home)[1]).toEqual({ name: 'MINE', value: '2' });
  await expect.poll(() => form.getByRole('status').innerText()).toBe('');
  await page.unrouteAll();
  expect(await names()).toEqual(['THEIRS', 'MINE']);

  await form.getByLabel('Name of row 1').fill('LATER');
  store('THEIRS=1');
  await click('Keep mine');
  await click('Save');
  await form.getByText('Give LATER a value').waitFor();
  expect(rowsIn(home)).toHaveLength(1);
});

test('a pasted assignment fills both fields, and a key loses the spaces round it', async (context) => {
  const { home, page, form, click, add, save } = await setUp(context, 'A=1');
  await click('Add variable');
  await page.keyboard.insertText('export PASTED="made-up=key" ');
  await add('SPACED', ' made-up \u00a0');
  expect(await form.getByLabel('Value of PASTED').getAttribute('type')).toBe('password');
  await save();
  expect(rowsIn(home).slice(1)).toEqual([
    { name: 'PASTED', value: 'made-up=key' },
    { name: 'SPACED', value: 'made-up' },
  ]);
});

test('Explain asks again each time, and blames no healthy shell', async (context) => {
  const { home, page } = await setUp(context, 'A=1', scratch({ '.bash_profile': 'export PATH=/usr/bin' }));
  async function explain(name: string, expected: RegExp): Promise<string> {
    await page.getByLabel('Variable', { exact: true }).fill(name);
    await button(page, 'Explain').click();
    const explanation = page.getByRole('region', { name: `Explanation of ${name}` });
    await expect.poll(() => explanation.innerText()).toMatch(expected);
    return explanation.innerText();
  }
  expect(await explain('PATH', /standard folders/)).not.toContain('no answer');
  await explain('REGION', /is not set/);
  home.write('.bash_profile', 'export REGION=eu');
  await explain('REGION', /bash_profile:1 sets it/);
});
