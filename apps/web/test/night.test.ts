// What Today shows of a night, and the ways on from each thing that is stuck.
import { closeBrowser, recorded, RECORDER } from '@slipway/testkit';
import { afterAll, expect, test } from 'vitest';
import { button, choose, go, openSession } from './helpers.js';

afterAll(closeBrowser);

test('a click in the picture opens a turn with its check and tokens, and it can be sent again', async (context) => {
  const { home, page, daemon, box } = await openSession(context);
  await page.getByText('Settings', { exact: true }).click();
  await page.getByLabel('Check after each turn').fill('test -e mended || { echo still red; false; }');
  await page.getByLabel('Allow, one rule').fill('edit\nrun:npm test');
  await button(page, 'Save settings').click();
  await page.getByText('Saved, and in force.').waitFor();
  expect(await daemon.json('GET /sessions/a/settings')).toMatchObject({ allow: ['edit', 'run:npm test'] });
  await box.fill('spend 2000');
  await box.press('Control+Enter');

  await go(page, 'Today');
  await page.getByRole('button', { name: /^a: 1 turns, of which 1 failed/ }).click();
  const turn = page.getByRole('region', { name: 'Turn' });
  await expect
    .poll(() => turn.innerText())
    .toMatch(/check-failed.*from this page.*Tokens: 2K in.*still red/s);
  expect(await page.getByLabel('Totals').innerText()).toMatch(/Checks\s+1 0 passed/);
  home.write('mended', '');
  await button(page.getByRole('region', { name: 'What needs you' }), 'Send again').click();
  await page.getByText('No session needs you').waitFor();
});

test('prompts behind an agent that has exited need you, and a hold promises no try for an empty queue', async (context) => {
  const { home, page, daemon, send, ask } = await openSession(context, 'held');
  home.write(
    'api-error',
    'API Error: 429 {"error":{"type":"rate_limit_error","message":"Until 2031-01-01T00:00:00Z"}}',
  );
  await ask('held', 'hello');
  await go(page, 'Today');
  const held = page.getByRole('region', { name: 'held', exact: true });
  await held.getByText('Its queue is held').waitFor();
  expect(await held.innerText()).not.toMatch(/next try|[{`]|T00:00/);

  const command = [
    'sh',
    '-c',
    'test -e again && exec "$@"; printf "Trust it? (y/n)"; read word; touch again',
    'sh',
    ...RECORDER,
  ];
  home.preferences({ agents: { quitter: { command } } });
  await expect.poll(() => daemon.json('GET /agents').then(JSON.stringify)).toContain('quitter');
  await daemon.json('POST /sessions', { name: 'b', agent: 'quitter' });
  const stuck = page.getByRole('region', { name: 'b', exact: true });
  await button(stuck, 'no').waitFor();
  await send('b', 'waits');
  await button(stuck, 'no').click();
  await stuck.getByText('A prompt waits').waitFor();
  await button(stuck, 'Restart').click();
  await expect.poll(() => recorded(home, 'b')).toEqual(['waits']);
});

test('a dropped prompt is whole and can be sent again, and an earlier conversation can be read', async (context) => {
  const { home, page, send, ask, log, daemon } = await openSession(context);
  const long = `${'word '.repeat(100)}the end`;
  await daemon.json('POST /sessions/a/prompts', { text: 'hang', maxTime: '1h' });
  await send('a', long);
  await page.getByText(/This turn has used .* of 1 h/).waitFor();
  await button(page, 'Interrupt').click();
  const dropped = page.getByRole('group', { name: 'Dropped prompt' });
  await dropped.getByText(long).waitFor();
  await button(dropped, 'Send again').click();
  await expect.poll(() => recorded(home, 'a')).toEqual(['hang', long]);

  await ask('a', 'from before');
  await choose(page, 'a', 'New conversation');
  await page.getByLabel('Which conversation').waitFor();
  await page.reload();
  await page.getByLabel('Which conversation').selectOption({ index: 1 });
  await log.getByText('from before').first().waitFor();
});

test('a pasted image goes with the prompt', async (context) => {
  const { home, page, box } = await openSession(context);
  await box.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(['GIF89a\x01\0\x01\0kumquat'], 'shot.gif', { type: 'image/gif' }));
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await box.fill('look');
  await box.press('Control+Enter');
  await button(page, 'Remove shot.gif').waitFor({ state: 'hidden' });
  await expect.poll(() => recorded(home, 'a')[0]).toMatch(/^look\nAttached file: .*shot\.gif/);
});
