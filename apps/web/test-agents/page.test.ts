import { agentHome, modelServer, openPage, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

const KEY = 'made-up-key-from-the-page';
const REPLY =
  'Two tests failed, both on an unescaped <script> in the title. I have mended it, and all 148 pass.';

test("a key that is added on the page changes Doctor's verdict, and reaches the real agent", async (context) => {
  const model = await modelServer(() => ({ text: REPLY }));
  const home = agentHome(context, model.url);
  home.write('.zshrc', home.read('.zshrc').replace(/ ANTHROPIC_AUTH_TOKEN=.*/, ''));
  await slipway(home, ['vars', 'remove', 'claude', 'ANTHROPIC_AUTH_TOKEN']);
  const page = await openPage(context, home);
  // SLIPWAY_SCREENSHOTS names a folder for the pictures of the manual.
  async function photograph(name: string): Promise<void> {
    if (!process.env.SLIPWAY_SCREENSHOTS) return;
    // They hold this machine's paths.
    await page.locator('ul.muted').evaluateAll((lists) => lists.forEach((list) => list.remove()));
    for (const [colorScheme, width] of [
      ['dark', 390],
      ['dark', 1120],
      ['light', 1120],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await page.screenshot({
        path: `${process.env.SLIPWAY_SCREENSHOTS}/${name}-${colorScheme}-${width}.png`,
      });
    }
  }

  const claude = page.getByRole('listitem', { name: 'Claude Code' });
  await claude.getByText('fail', { exact: true }).click({ timeout: 60_000 });
  await claude.getByRole('button', { name: 'Add variable' }).click();
  await page.keyboard.type('ANTHROPIC_AUTH_TOKEN');
  await claude.getByLabel('Value of ANTHROPIC_AUTH_TOKEN').fill(KEY);
  await page.keyboard.press('Enter');
  await claude.getByText('pass', { exact: true }).waitFor({ timeout: 60_000 });
  await page.getByText('Checking…').waitFor({ state: 'hidden', timeout: 60_000 });
  await photograph('doctor');

  await page.getByRole('link', { name: 'Sessions' }).click();
  await page.getByLabel('Name', { exact: true }).fill('scout');
  await page.getByLabel('Folder').fill('~/project');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByLabel('Prompt').fill('Run the tests, and mend what fails.', { timeout: 60_000 });
  await page.getByRole('button', { name: 'Send' }).click();
  await page.getByRole('status', { name: 'Receipt' }).getByText('confirmed').waitFor();
  await page.getByRole('log', { name: 'Conversation' }).getByText(REPLY).waitFor();
  await photograph('sessions');
  expect(new Set(model.requests.map(({ key }) => key))).toEqual(new Set([KEY]));
  expect(home.filesHolding(KEY)).toEqual(['.slipway/preferences.json']);
});
