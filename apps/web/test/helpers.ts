import {
  need,
  reusedPage,
  runDaemon,
  scratch,
  scriptedAgent,
  type Daemon,
  type Scratch,
} from '@slipway/testkit';
import { onTestFinished, type TestContext } from 'vitest';

export type Page = Awaited<ReturnType<typeof reusedPage>>;

/** Runs in the page. Its polls and retries come five times as often, as the daemon's do, and its deadlines stay. */
function hurry(): void {
  const wait = window.setTimeout.bind(window);
  const sooner = (handler: TimerHandler, ms = 0, ...args: unknown[]) =>
    wait(handler, ms >= 1000 && ms < 2000 ? ms / 5 : ms, ...args);
  Object.assign(window, { setTimeout: sooner });
}

/** Spares work: a page asks for all of Doctor's checks whenever it loads, and whenever preferences change. */
export async function narrowDoctorTo(page: Page, checks: string[]): Promise<void> {
  const script = await page.context().addInitScript((ids) => {
    window.WebSocket = class extends WebSocket {
      override send(text: string): void {
        const message = JSON.parse(text);
        if (message.route === 'POST /doctor') message.body.ids ??= ids;
        super.send(JSON.stringify(message));
      }
    };
  }, checks);
  onTestFinished(() => script.dispose());
}

interface Options {
  /** Those that Doctor's view runs. */
  checks?: string[] | 'all';
  /** Default: the window that the file's tests share. */
  page?: Page;
  /** Runs before the page is loaded. */
  prepare?: (daemon: Daemon) => Promise<unknown>;
}

export const linkTo = async (daemon: Daemon) => (await daemon.json<{ url: string }>('POST /tickets')).url;

/** A daemon in the home, and its page, signed in. */
export async function open(
  context: TestContext,
  home: Scratch,
  { checks = ['agent:claude'], prepare, page: given }: Options = {},
) {
  const [page, daemon] = await Promise.all([given ?? reusedPage(context), runDaemon(home)]);
  const script = await page.context().addInitScript(hurry);
  onTestFinished(() => script.dispose());
  if (checks !== 'all') await narrowDoctorTo(page, checks);
  await prepare?.(daemon);
  await page.goto(await linkTo(daemon), { waitUntil: 'commit' });
  await page.getByRole('heading', { name: 'What needs you' }).waitFor();
  return { page, daemon };
}

export const go = (page: Page, view: string) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: view }).click();
export const button = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Presses a button in the menu of a row or a session. */
export async function choose(within: Pick<Page, 'getByRole'>, owner: string, name: string): Promise<void> {
  await button(within, `More for ${owner}`).click();
  await button(within, name).click();
}

/** Holds back the answers to a route. Gives the promise of the first request, and the function that lets them through. */
export async function holdAnswers(page: Page, method: string, path: string) {
  let [arrive, release] = [() => {}, () => {}];
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/api/v1${path}`, async (route) => {
    if (route.request().method() !== method) return route.continue();
    const response = await route.fetch();
    arrive();
    await released;
    await route.fulfill({ response }).catch(() => {});
  });
  return { arrived, release };
}

/** The page at the session `a`, of a scripted ACP agent. */
export async function openSession(context: TestContext, ...others: string[]) {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({ agents: { scripted: { acp: scriptedAgent('records', 'own-ids') } } });
  const { page, daemon } = await open(context, home, {
    checks: ['files'],
    prepare: ({ json }) =>
      Promise.all(['a', ...others].map((name) => json('POST /sessions', { name, agent: 'scripted' }))),
  });
  const visit = (name: string) => page.evaluate((hash) => void (location.hash = hash), `/sessions/${name}`);
  await visit('a');
  return {
    home,
    daemon,
    page,
    send: (name: string, text: string) => daemon.json(`POST /sessions/${name}/prompts`, { text }),
    /** Returns when the turn has ended. */
    ask: async (name: string, text: string) =>
      (await daemon.call(`POST /sessions/${name}/ask`, { text })).text(),
    visit,
    box: page.getByLabel('Prompt', { exact: true }),
    log: page.getByRole('log', { name: 'Conversation' }),
  };
}

export async function openEditor(page: Page) {
  await go(page, 'Doctor');
  await page.getByRole('listitem', { name: 'Claude Code' }).locator('summary').first().click();
  return editorOf(page, 'Claude Code');
}

export function editorOf(page: Page, title: string) {
  const form = page.getByRole('form', { name: `Environment variables of ${title}` });
  const click = (name: string) => button(form, name).click();
  return {
    form,
    click,
    choose: (row: string, name: string) => choose(form, row, name),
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
