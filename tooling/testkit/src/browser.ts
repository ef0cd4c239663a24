import { mkdtempSync, rmSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { need } from './programs.js';
import { slipway } from './run.js';
import { scratchAt, type Scratch } from './scratch.js';

// Chromium would load the pop-ups of its address bar, and a spare renderer, for each window.
const IDLE_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];
// These are among those that Playwright switches off. Only the last `--disable-features` counts.
const UNWANTED_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];
const FLAGS = [
  '--disable-quic',
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-smooth-scrolling',
  '--process-per-site',
  `--disable-features=${[...IDLE_FEATURES, ...UNWANTED_FEATURES].join()}`,
];

const VIEWPORT = { width: 1120, height: 800 };

let kept: Page | undefined;
let running: Promise<{ browser: Browser; home: string }> | undefined;

async function launch(executablePath: string): NonNullable<typeof running> {
  const { chromium } = await import('playwright-core');
  const { home, env } = scratchAt(mkdtempSync('/tmp/slipway-test-'));
  return { home, browser: await chromium.launch({ executablePath, env, args: FLAGS }) };
}

async function openWindow(context: Parameters<typeof need>[0]): Promise<Page> {
  const { browser } = await (running ??= launch(need(context, 'chromium')));
  const profile = await browser.newContext({ viewport: VIEWPORT });
  profile.setDefaultTimeout(20_000);
  return profile.newPage();
}

/** A blank page with a profile of its own, in a real Chromium. A file's tests share that, until `closeBrowser`. */
export async function newPage(context: Parameters<typeof need>[0]): Promise<Page> {
  const page = await openWindow(context);
  onTestFinished(() => page.context().close());
  return page;
}

/**
 * The same in the window of the test before, since a new one costs as much as a short test. Its other tabs,
 * its routes and its storage are gone. A test removes its own init scripts, and leaves the clock alone.
 */
export async function reusedPage(context: Parameters<typeof need>[0]): Promise<Page> {
  const page = kept ?? (await openWindow(context));
  kept = undefined;
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') return page.context().close();
    for (const other of page.context().pages()) if (other !== page) await other.close();
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.evaluate('localStorage.clear(); sessionStorage.clear()');
    await page.goto('about:blank');
    await page.setViewportSize(VIEWPORT);
    kept = page;
  });
  return page;
}

/** For `afterAll`. */
export async function closeBrowser(): Promise<void> {
  const launched = running;
  [running, kept] = [undefined, undefined];
  if (!launched) return;
  const { browser, home } = await launched;
  await browser.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}

/** The daemon's page, signed in through the file that `slipway ui` hands to a browser. */
export async function openPage(context: Parameters<typeof need>[0], home: Scratch): Promise<Page> {
  const page = await newPage(context);
  const BROWSER = home.script('browser', 'printf %s "$1" > "$HOME/opened"');
  await slipway(home, ['ui'], { env: { BROWSER } });
  await page.goto(home.read('opened'), { waitUntil: 'commit' });
  await page.getByRole('heading', { name: 'What needs you' }).waitFor();
  return page;
}
