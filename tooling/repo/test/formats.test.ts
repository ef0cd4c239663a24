// Each release's files must open whole in every later one. Never edit a sample: a new format gets a new folder.
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { runDoctor } from '@slipway/checks';
import { findDaemon, locateHome } from '@slipway/launch';
import { readPreferences } from '@slipway/preferences';
import { openSessions } from '@slipway/sessions';
import { runSlackBridge, type BridgeSessions } from '@slipway/slack-bridge';
import { fakeSlack, need, scratch, scriptedAgent, slipway } from '@slipway/testkit';
import { readEvents } from '@slipway/transcripts';
import { expect, onTestFinished, test, vi } from 'vitest';

function open(format = 1) {
  const home = scratch();
  cpSync(new URL(`fixtures/format-${format}`, import.meta.url), home.path('.slipway'), { recursive: true });
  const data = (file: string) => JSON.parse(home.read(`.slipway/${file}.json`)).data;
  return { home, data, sessions: openSessions({ env: home.env }) };
}

test('preferences', async () => {
  const { home } = open();
  expect(await readPreferences(home.path('.slipway/preferences.json'))).toMatchObject({
    problems: [],
    shell: { timeoutMs: 4000 },
    git: { credentials: [{ username: 'bot' }], keepSshCommand: true },
    slack: { allow: ['U1'], channels: { C1: 'scout' }, statusMethod: 'agents' },
    notify: 'true',
  });
  expect((await slipway(home, ['run', 'mine'])).stdout).toBe('a value\nfrom a command\n');
});

test("a session, its queue and tmux's record lose nothing when they are written again", async (context) => {
  need(context, 'tmux');
  const { data, sessions } = open();
  const [record, queue] = [data('state/sessions/scout'), data('state/queues/scout')];
  expect(await sessions.list()).toMatchObject([
    { name: 'scout', state: 'lost', queued: 2, blocked: true, restarts: 2, conversationId: '0b8f' },
  ]);
  await sessions.stop('scout');
  expect(data('state/sessions/scout')).toEqual({ ...record, desired: 'stopped', pane: undefined });
  await sessions.send('scout', 'new', { hold: true, id: 'q3' });
  const [[{ sending, ...sent }, waiting], [{ id, source, ...attempt }]] = [queue.entries, queue.receipts];
  expect(data('state/queues/scout').prompts).toMatchObject([
    { id, source, phase: 'done', attempts: [attempt] },
    // Its sender was gone, so the new one has settled it.
    {
      ...sent,
      phase: expect.not.stringMatching(/queued|submitting/),
      attempts: [{ ...sending, receipt: 'unconfirmed' }],
    },
    { ...waiting, phase: 'queued' },
    { id: 'q3' },
  ]);
});

test('schedules and their firings', async () => {
  const { data, sessions } = open();
  const before = [data('state/schedules'), data('state/firings')];
  expect(await sessions.schedules.list()).toMatchObject([
    { session: 'scout', nextAt: '2026-01-01T08:00:00.000Z', last: { receipt: 'unconfirmed' } },
  ]);
  await sessions.schedules.add({ name: 'other', session: 'scout', cron: '@daily', text: 'x' });
  await sessions.schedules.remove('other');
  expect([data('state/schedules'), data('state/firings')]).toEqual(before);
});

test("a Slack channel's record", async () => {
  const { home, data } = open();
  const { told, seen, ...before } = data('state/slack/C1');
  const slack = await fakeSlack();
  const stop = new AbortController();
  // With no look at the session, nothing in the record is acted on.
  const sessions = { list: () => Promise.reject(new Error('not now')) } as unknown as BridgeSessions;
  const { botToken, appToken, origin } = slack;
  const folder = home.path('.slipway/state/slack');
  const done = runSlackBridge({
    botToken,
    appToken,
    apiUrl: `${origin}/api/`,
    allow: [],
    channels: { C1: 'scout' },
    sessions,
    stateFolder: folder,
    attachmentFolder: folder,
    signal: stop.signal,
  });
  onTestFinished(() => {
    stop.abort();
    return done;
  });
  await expect.poll(() => slack.connections).toBe(1);
  slack.redeliver({ channel: 'C1', ts: '1700000000.000002', user: 'U2', text: 'again' });
  await expect
    .poll(() => data('state/slack/C1'))
    .toEqual({
      ...before,
      // A restart decides this anew.
      display: { ...before.display, ended: undefined },
      notified: told,
      recentIds: [...seen, '1700000000.000002'],
    });
});

test("the daemon's record", async () => {
  const { home, data } = open();
  const server = createServer().listen(locateHome(home.env).daemonSocket);
  onTestFinished(() => void server.close());
  expect(await findDaemon(locateHome(home.env))).toEqual(data('run/daemon'));
});

test('the cache of latest versions', async () => {
  const { home, data } = open();
  home.write('lib/node_modules/@openai/codex/package.json', '{"name": "@openai/codex", "version": "1.0.0"}');
  symlinkSync(home.script('lib/node_modules/@openai/codex/codex', 'echo 1.0.0'), home.path('codex'));
  vi.useFakeTimers({ toFake: ['Date'], now: data('state/updates')['@openai/codex'].checkedAt });
  onTestFinished(() => void vi.useRealTimers());
  const env = { ...home.env, PATH: `${home.home}:/usr/bin:/bin` };
  expect(JSON.stringify(await runDoctor({ env, ids: ['codex'], updates: true }))).toContain(
    'codex 9.9.9 is out',
  );
});

test('an ACP session and its journal', async (context) => {
  need(context, 'tmux');
  const { home, data, sessions } = open(2);
  const record = data('state/sessions/docs');
  expect(await sessions.status('docs')).toMatchObject({
    transport: 'acp',
    state: 'lost',
    lostConversationIds: ['old'],
  });
  await sessions.stop('docs');
  expect(data('state/sessions/docs')).toEqual({ ...record, desired: 'stopped', pane: undefined });
  const { events } = await readEvents(
    home.path('.slipway/state/journals/docs/1700000000000.jsonl'),
    'journal',
  );
  expect(events.map(({ type }) => type)).toEqual(['prompt', 'text', 'text', 'tool', 'notice', 'turn-ended']);
});

test('a queue whose long texts are in files', async () => {
  expect(await open(2).sessions.queue('docs')).toMatchObject([
    { text: 'a text in a file, café ok\n' },
    { text: 'and this' },
  ]);
});

/** The sample of `night` was written by the CLI, in a home that was /home/me. */
function openNight() {
  const opened = open(2);
  const { home } = opened;
  for (const file of ['.slipway/state/sessions/night.json', '.slipway/state/queues/night.json'])
    home.write(file, home.read(file).replaceAll('/home/me', home.home));
  home.write('client/.keep', '');
  return opened;
}

test('preferences with shared rows, folder rows and hosts', async () => {
  const { home } = openNight();
  expect(await readPreferences(home.path('.slipway/preferences.json'))).toMatchObject({
    problems: [],
    hosts: new Map([['build', { ssh: 'me@build.example.com', launcher: '/opt/slipway' }]]),
    notifyOn: ['held'],
  });
  const printed = await slipway(home, ['exec', 'printenv', 'HTTPS_PROXY', 'CLIENT'], {
    cwd: home.path('client'),
  });
  expect(printed.stdout).toBe('http://proxy.example.com:3128\nacme\n');
});

test('a held queue with a retry, and its history', async (context) => {
  need(context, 'tmux');
  const { data, sessions } = openNight();
  const before = data('state/queues/night');
  expect(await sessions.status('night')).toMatchObject({ queued: 2, held: { cause: 'auth' } });
  const { turns, events } = await sessions.history({ session: 'night' });
  expect(turns).toMatchObject([
    { outcome: 'ended', reply: 'one [redacted]' },
    { id: 'two', outcome: 'open', attempts: 1 },
  ]);
  expect(events.map(({ type }) => type)).toEqual(['started', 'held', 'stopped']);
  await sessions.send('night', 'new', { hold: true });
  const [{ hasFailed, attempt, ...retried }, waiting] = before.entries;
  const [{ id, source, ...answered }] = before.receipts;
  expect(data('state/queues/night')).toMatchObject({
    ...before.ledger,
    hold: before.hold,
    prompts: [
      { id, source, phase: 'done', attempts: [answered] },
      { ...retried, phase: 'queued', hasUsedRetry: hasFailed, attempts: [{ number: attempt - 1 }] },
      { ...waiting, phase: 'queued', attempts: [] },
      { text: 'new' },
    ],
  });
});

test('a sealed secret in a journal opens with its row, and its fingerprint hides it without one', async () => {
  const { home, data } = openNight();
  const secret = 'made-up-key-0123456789';
  expect((await slipway(home, ['logs', 'night', '--reveal'])).stdout).toContain(`> one ${secret}\n`);

  home.preferences({ agents: { mine: { acp: ['true'] } } });
  appendFileSync(
    data('state/sessions/night').journal,
    `${JSON.stringify({ type: 'text', text: `bare ${secret}` })}\n`,
  );
  expect((await slipway(home, ['logs', 'night'])).stdout).toContain('bare [redacted]');
});

test("the digest of a session's launch tells a changed row from an unchanged one", async (context) => {
  need(context, 'tmux');
  const { home, data, sessions } = openNight();
  const [sample, file] = [data('state/launches/night'), '.slipway/preferences.json'];
  home.write(
    file,
    home
      .read(file)
      .replace('["/home/me/bin/agent"]', JSON.stringify(scriptedAgent()))
      .replace('acme', 'other'),
  );
  await sessions.unqueue('night', ['two', 'three']);
  await slipway(home, ['restart', 'night']);
  // Only a running session has drift, so the sample takes the place of this run's digest.
  const { run } = data('state/launches/night');
  home.write('.slipway/state/launches/night.json', JSON.stringify({ version: 2, data: { ...sample, run } }));
  const [drift] = await sessions.drift('night');
  expect(drift?.changes.filter(({ name }) => ['API_KEY', 'CLIENT', 'HTTPS_PROXY'].includes(name))).toEqual([
    { name: 'CLIENT', change: 'changed', layer: 'folder' },
  ]);
});

test('a paused schedule with a retry and a fresh start', async () => {
  const { data, sessions } = openNight();
  const before = data('state/schedules');
  expect(await sessions.schedules.list()).toMatchObject([
    { name: 'review', retry: 1, fresh: true, paused: true },
  ]);
  await sessions.schedules.add({ name: 'other', session: 'night', cron: '@daily', text: 'x' });
  await sessions.schedules.remove('other');
  expect(data('state/schedules')).toEqual(before);
});

test('a queue of format 1 with a long text moves on whole', async () => {
  const { home, data, sessions } = open();
  const queue = data('state/queues/scout');
  queue.entries[0].text = 'long '.repeat(1000);
  home.write('.slipway/state/queues/scout.json', JSON.stringify({ version: 1, data: queue }));
  const [long] = await sessions.queue('scout');
  await sessions.unqueue('scout', ['q2']);
  expect([data('state/queues/scout').prompts.at(-1).text, await sessions.queue('scout')]).toEqual([
    { file: expect.any(String), chars: 5000 },
    [long],
  ]);
});

test('a turn that was running in format 2 ends with its sender, its retry and its typed steer', async (context) => {
  need(context, 'tmux');
  const { home, data, sessions } = openNight();
  const { entries, receipts, ledger } = data('state/queues/night');
  const [sent] = entries;
  const prompt = { text: sent.excerpt, receipt: 'confirmed', attempt: 2, startedAt: ledger.readUntil };
  const prompts = [
    { ...prompt, id: 'two', source: 'cli' },
    { ...prompt, id: 'typed', source: 'terminal', attempt: 1 },
  ];
  const turn = { prompts, offset: 848, heardAt: ledger.readUntil, reply: 'half' };
  const pending = {
    id: 'two',
    source: 'cli',
    receipt: 'confirmed',
    at: ledger.readUntil,
    attempt: 2,
    pending: { text: sent.excerpt },
  };
  const running = {
    entries: [],
    kept: [sent],
    receipts: [...receipts, pending],
    ledger: { ...ledger, open: turn },
  };
  home.write('.slipway/state/queues/night.json', JSON.stringify({ version: 2, data: running }));

  expect((await sessions.history({ session: 'night' })).turns.slice(1)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        id: 'two',
        source: 'cli',
        attempts: 2,
        outcome: 'interrupted',
        reply: 'half',
      }),
      expect.objectContaining({ id: 'typed', source: 'terminal', outcome: 'interrupted' }),
    ]),
  );
  expect(data('state/queues/night').prompts.at(-1)).toMatchObject({
    text: sent.text,
    retries: 1,
    hasUsedRetry: true,
  });
});

test('limits, rules, checks, spending and a condition in format 3', async (context) => {
  need(context, 'tmux');
  const { home, data, sessions } = open(3);
  for (const file of ['.slipway/state/sessions/night.json', '.slipway/state/queues/night.json'])
    home.write(file, home.read(file).replaceAll('/home/me', home.home));
  const [queue, schedules] = [data('state/queues/night'), data('state/schedules')];
  expect(await sessions.listSettings('night')).toMatchObject([
    { settings: { allow: ['edit'], deny: ['run:git push'], maxTime: '30m', fallback: ['spare'] } },
  ]);
  expect((await sessions.history({ session: 'night' })).turns).toMatchObject([
    { id: 'spent', cost: 1 },
    { id: 'denied', denied: [{ by: 'policy' }] },
    { id: 'checked', outcome: 'check-failed', attempts: 2 },
    { id: 'cut', outcome: 'cut-off', cause: 'time' },
    { id: 'running', outcome: 'interrupted' },
  ]);
  await sessions.send('night', 'new', { hold: true });
  await sessions.schedules.add({ name: 'other', session: 'night', cron: '@daily', text: 'x' });
  await sessions.schedules.remove('other');
  expect([data('state/queues/night').prompts.slice(0, -1), data('state/schedules')]).toEqual([
    queue.prompts,
    schedules,
  ]);
});
