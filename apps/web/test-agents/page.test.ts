import { existsSync } from 'node:fs';
import { agentHome, closeBrowser, modelServer, openPage, slipway } from '@slipway/testkit';
import { afterAll, expect, test } from 'vitest';
import { button, go, type Page } from '../test/helpers.js';

afterAll(closeBrowser);

const KEY = 'made-up-key-from-the-page';
const COMMAND = 'touch report.txt';
const REPLY = `Two tests failed, both on an unescaped <script> in \`title\`. I have mended it.
The title is now escaped where the page is rendered, and a new test covers quotes and angle brackets. All suites pass:

| Suite | Passed | Failed |
|---|---|---|
| unit | 131 | 0 |
| browser | 17 | 0 |`;

/** SLIPWAY_SCREENSHOTS names a folder for the pictures of the manual. */
async function photograph(page: Page, name: string): Promise<void> {
  if (!process.env.SLIPWAY_SCREENSHOTS) return;
  // They hold this machine's paths.
  await page.locator('ul.muted').evaluateAll((lists) => lists.forEach((list) => list.remove()));
  for (const [colorScheme, width] of [
    ['dark', 375],
    ['dark', 1120],
    ['light', 1120],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.screenshot({
      path: `${process.env.SLIPWAY_SCREENSHOTS}/${name}-${colorScheme}-${width}.png`,
      fullPage: name !== 'doctor',
    });
  }
}

test("a key that is added on the page reaches the real agent, and a day's work needs no CLI", async (context) => {
  const model = await modelServer(({ prompt, afterTool, tools }) =>
    prompt.includes('report') && !afterTool && tools.length > 0 ? { command: COMMAND } : { text: REPLY },
  );
  const home = agentHome(context, model.url);
  home.write('.zshrc', home.read('.zshrc').replace(/ ANTHROPIC_AUTH_TOKEN=.*/, ''));
  await slipway(home, ['vars', 'remove', 'claude', 'ANTHROPIC_AUTH_TOKEN']);
  const page = await openPage(context, home);
  page.setDefaultTimeout(60_000);

  await go(page, 'Doctor');
  const claude = page.getByRole('listitem', { name: 'Claude Code' });
  await claude.getByText('fail', { exact: true }).click();
  await button(claude, 'Add variable').click();
  await page.keyboard.type('ANTHROPIC_AUTH_TOKEN');
  await claude.getByLabel('Value of ANTHROPIC_AUTH_TOKEN').fill(KEY);
  await page.keyboard.press('Enter');
  await claude.getByText('pass', { exact: true }).waitFor();
  await page.getByText('Checking…').waitFor({ state: 'hidden' });
  await photograph(page, 'doctor');

  const log = page.getByRole('log', { name: 'Conversation' });
  async function start(name: string, transport: string, prompt: string): Promise<void> {
    await go(page, 'Sessions');
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByLabel('Transport').selectOption(transport);
    await page.getByLabel('Folder').fill('~/project');
    await page.getByLabel('First prompt').fill(prompt);
    await photograph(page, 'start');
    await button(page, 'Start').click();
  }
  await start('scout', 'terminal', 'Run the tests, and mend what fails.');
  await log.getByRole('cell', { name: '131' }).waitFor();
  await log.getByText('ended', { exact: true }).waitFor();
  await page.getByRole('button', { name: /^More for/ }).click();
  await button(page, 'Terminal').click();
  await page.getByRole('group', { name: 'Terminal' }).getByText('I have mended it').waitFor();
  await photograph(page, 'terminal');

  await start('nightly', 'acp', 'Write the report.');
  await button(page.getByRole('group', { name: 'Dialog' }), /^(No|Reject|Deny)/).click();
  await log.locator('summary').getByText('denied').waitFor();
  await page.getByLabel('Prompt', { exact: true }).fill('Write the report after all.');
  await button(page, 'Send').click();
  await go(page, 'Today');
  await page.getByRole('group', { name: 'Dialog' }).getByText(COMMAND).waitFor();
  await photograph(page, 'today');
  await page.getByRole('group', { name: 'Dialog' }).getByRole('button').first().click();
  await page.getByRole('link', { name: 'nightly' }).first().click();
  await log.locator('summary').getByText('ran').waitFor();
  await photograph(page, 'sessions');

  expect(existsSync(home.path('project/report.txt'))).toBe(true);
  expect(new Set(model.requests.map(({ key }) => key))).toEqual(new Set([KEY]));
  expect(home.filesHolding(KEY)).toEqual(['.slipway/preferences.json']);
});

test("the logins of OpenCode, Gemini and pi pass their menus in the page's terminal", async (context) => {
  const home = agentHome(context, 'http://127.0.0.1:9');
  home.write('.zshrc', home.read('.zshrc').replace(/ ANTHROPIC_AUTH_TOKEN=.*/, ''));
  home.write('.gemini/settings.json', JSON.stringify({ security: { folderTrust: { enabled: false } } }));
  home.preferences({});
  const page = await openPage(context, home);
  page.setDefaultTimeout(60_000);
  await go(page, 'Doctor');

  /** Each step waits for a text, and then types. With an echo, it types again until that shows. */
  async function logIn(title: string, steps: [shown: RegExp, keys: string, echo?: RegExp][]): Promise<void> {
    const check = page.getByRole('listitem', { name: title, exact: true });
    const screen = async (): Promise<string> =>
      (await check.locator('.xterm-rows').innerText()).replaceAll('\u00a0', ' ');
    await check.locator('summary').first().click();
    await check.getByRole('button', { name: /^Log in/ }).click();
    for (const [shown, keys, echo = /^/] of steps) {
      await expect.poll(screen, { timeout: 40_000 }).toMatch(shown);
      // An agent takes keys that come at once for a paste.
      const type = (): Promise<string> => page.keyboard.type(keys, { delay: 60 }).then(screen);
      await expect.poll(type, { timeout: 40_000, interval: 500 }).toMatch(echo);
    }
  }
  const holders = (key: string) => expect.poll(() => home.filesHolding(key));

  await logIn('OpenCode', [
    [/Select provider/, 'anthropic\n'],
    [/API key/i, 'made-up-1\n'],
  ]);
  await holders('made-up-1').toEqual(['.local/share/opencode/auth.json']);
  await logIn('Gemini CLI', [
    [/Use Gemini API Key/, '2'],
    // Gemini draws this field a moment before it takes keys.
    [/Enter Gemini API Key/, 'made-up-2', /made-up-2/],
    [/made-up-2/, '\n'],
    [/Type your message/, ''],
  ]);
  expect(home.read('.gemini/settings.json')).toContain('gemini-api-key');
  await logIn('pi', [
    [/Use \/login/, '/login\n'],
    [/Select authentication method/, ''],
  ]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page
    .getByRole('listitem', { name: 'pi', exact: true })
    .getByText(/Select.provider/)
    .waitFor();
});
