import { closeBrowser } from '@slipway/testkit';
import { afterAll, expect, test } from 'vitest';
import { button, openSession } from './helpers.js';

afterAll(closeBrowser);

test("an agent's questions are answered with a text and with tick boxes", async (context) => {
  const { page, send, log } = await openSession(context);
  const dialog = page.getByRole('group', { name: 'Dialog' });
  const type = async (text: string): Promise<void> => {
    await dialog.getByLabel('Your own answer').fill(text);
    await button(dialog, 'Answer').click();
  };
  await send('a', 'form');
  await type('Green');
  for (const fruit of ['Apple', 'Plum']) await dialog.getByLabel(fruit).check();
  await button(dialog, 'Submit').click();
  await expect.poll(() => dialog.getByRole('checkbox').count()).toBe(0);
  expect(await dialog.getByLabel('Your own answer').inputValue()).toBe('');
  await type('2');
  await expect.poll(() => log.innerText()).toContain('"Green","fruits":["Apple","Plum"],"count":2');
});
