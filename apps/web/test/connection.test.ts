import { closeBrowser, newPage, openPage, scratch } from '@slipway/testkit';
import { afterAll, expect, test } from 'vitest';
import { go, linkTo, narrowDoctorTo, open, openEditor } from './helpers.js';

afterAll(closeBrowser);

test('`slipway ui` signs a browser in, and its eighth tab loads and saves', async (context) => {
  const home = scratch();
  let page = await openPage(context, home);
  expect(page.url()).not.toContain('ticket');
  await narrowDoctorTo(page, ['agent:claude']);
  for (let tabs = 1; tabs < 8; tabs++) {
    const url = page.url();
    page = await page.context().newPage();
    await page.goto(url, { waitUntil: 'commit' });
    await page.getByRole('heading', { name: 'What needs you' }).waitFor();
  }
  const { add, save } = await openEditor(page);
  await add('A', 'from the last tab');
  await save();
  expect(home.read('.slipway/preferences.json')).toContain('from the last tab');
});

test('verdicts follow preferences as they break and are repaired', async (context) => {
  const home = scratch();
  home.preferences({});
  const { page } = await open(context, home, { checks: ['preferences'] });
  await go(page, 'Doctor');
  const verdict = () =>
    page.getByRole('listitem', { name: 'Preferences' }).locator('summary > span').first().innerText();
  await expect.poll(verdict).toBe('pass');
  home.write('.slipway/preferences.json', '{ "agents": ');
  await expect.poll(verdict).toBe('fail');
  home.preferences({});
  await expect.poll(verdict).toBe('pass');
  // Doctor reads the file itself, and so can see the repair before the daemon's next poll.
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

test('a daemon that hangs or has stopped is reported in sight, and a used link says so', async (context) => {
  const home = scratch();
  const page = await newPage(context);
  await page.clock.install();
  const { daemon } = await open(context, home, { checks: 'all', page });
  const url = await linkTo(daemon);
  await fetch(`${daemon.url}/sign-in`, {
    method: 'POST',
    body: JSON.stringify({ ticket: url.split('=')[1] }),
  });
  const stranger = await newPage(context);
  await stranger.goto(url);
  await stranger.getByText('This link has been used').waitFor();

  const banner = page.getByText('so this page may be out of date');
  process.kill(daemon.pid, 'SIGSTOP');
  // Again and again, since an event may have been on its way.
  await expect.poll(() => page.clock.fastForward(7000).then(() => banner.isVisible())).toBe(true);
  process.kill(daemon.pid, 'SIGCONT');
  await banner.waitFor({ state: 'hidden' });

  await go(page, 'Doctor');
  await page.getByRole('listitem', { name: 'Preferences' }).waitFor();
  await page.evaluate(() => scrollTo(0, 9999));
  process.kill(daemon.pid, 'SIGTERM');
  await banner.waitFor();
  expect([await page.evaluate(() => scrollY > 0), (await banner.boundingBox())!.y >= 0]).toEqual([
    true,
    true,
  ]);
});
