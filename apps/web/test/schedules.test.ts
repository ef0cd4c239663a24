import { closeBrowser, recorded } from '@slipway/testkit';
import { afterAll, expect, test } from 'vitest';
import { button, go, openSession } from './helpers.js';

const RARELY = { session: 'a', cron: '0 0 29 2 *' };

afterAll(closeBrowser);

test('a schedule is named, previewed in its own zone, paused, edited and run', async (context) => {
  const { home, daemon, page } = await openSession(context);
  await button(page, 'New schedule').click();
  const form = page.getByRole('form', { name: 'New schedule' });
  await form.getByLabel('Schedule name').fill('leap');
  await form.getByLabel('Time zone').fill('Asia/Tokyo');
  await form.getByLabel('Cron').fill('0 9 29 2 *');
  await expect
    .poll(() => form.innerText())
    .toMatch(/At 09:00, on day 29 .* in Asia\/Tokyo\. Next: \w+, Feb 29, \d+, 09:00;/);
  await form.getByLabel('Text to send').fill('by the clock');
  await button(page, 'Add schedule').click();
  const item = page.getByRole('group', { name: 'leap' });
  await expect.poll(() => item.innerText()).toMatch(/Next: \w+, Feb 29, \d+, 09:00/);

  await button(page, 'Pause leap').click();
  await item.getByText('paused').waitFor();
  await button(page, 'Edit leap').click();
  await item.getByLabel('Text to send').fill('edited');
  await item.getByLabel('Schedule name').fill('renamed');
  await button(page, 'Save schedule').click();
  await button(page, 'Run now: renamed').click();
  await expect.poll(() => recorded(home, 'a')).toEqual(['edited']);
  expect((await daemon.json('GET /schedules')).schedules).toMatchObject([{ name: 'renamed', paused: true }]);
});

test('an edit keeps the key that the page does not show', async (context) => {
  const { home, daemon, page } = await openSession(context);
  const key = 'sk-madeUp0a1b2c3d4e5f6a7b';
  await daemon.json('POST /schedules', { ...RARELY, name: 'one', text: `use ${key}` });
  await button(page, 'Edit one').click();
  const item = page.getByRole('group', { name: 'one' });
  expect(await item.getByLabel('Text to send').inputValue()).toBe('use [redacted]');
  await item.getByLabel('Text to send').fill('now use [redacted] again');
  await item.getByLabel('Schedule name').fill('two');
  await button(page, 'Save schedule').click();
  await button(page, 'Run now: two').click();
  await expect.poll(() => recorded(home, 'a')).toEqual([`now use ${key} again`]);
});

test('a double click on Remove deletes one schedule', async (context) => {
  const { daemon, page } = await openSession(context);
  for (const name of ['one', 'two']) await daemon.json('POST /schedules', { ...RARELY, name, text: 'text' });
  await button(page, 'Remove two').waitFor();
  await button(page, 'Remove one').hover();
  await page.mouse.down();
  await page.mouse.up();
  await button(page, 'Remove one').waitFor({ state: 'hidden' });
  await button(page, 'Remove two').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'Pause two').click();
  await page.getByText('paused', { exact: true }).waitFor();
  expect((await daemon.json('GET /schedules')).schedules).toMatchObject([{ name: 'two' }]);
});

test('a half-written schedule outlives a visit to Today, and its condition can be tried', async (context) => {
  const { page, visit, daemon } = await openSession(context);
  await button(page, 'New schedule').click();
  await page.getByLabel('Text to send').fill('half');
  await go(page, 'Today');
  await visit('a');
  await page.getByLabel('Cron').fill(RARELY.cron);
  await page.getByLabel('Only if').fill('echo it is $SLIPWAY_SESSION');
  await button(page, 'Try it').click();
  await page.getByText('it is a', { exact: true }).waitFor();
  await button(page, 'Add schedule').click();
  await expect
    .poll(() => daemon.json('GET /schedules'))
    .toMatchObject({ schedules: [{ text: 'half', if: 'echo it is $SLIPWAY_SESSION' }] });
});

test("a removal is undone whole, and a removed session's schedule is in sight", async (context) => {
  const { home, page, daemon, visit } = await openSession(context);
  const text = 'use sk-madeUp0a1b2c3d4e5f6a7b';
  await daemon.json('POST /schedules', { ...RARELY, name: 'one', text });
  for (const name of ['Remove one', 'Undo the removal of one', 'Run now: one'])
    await button(page, name).click();
  await expect.poll(() => recorded(home, 'a')).toEqual([text]);

  await daemon.json('DELETE /sessions/a');
  await visit('');
  await button(page.getByRole('group', { name: 'one' }).filter({ hasText: 'for a' }), 'Remove one').click();
  await expect.poll(() => daemon.json('GET /schedules')).toEqual({ schedules: [] });
});
