import { appendFileSync, readdirSync, rmSync, truncateSync } from 'node:fs';
import type { History, Receipt, SessionStatus } from '@slipway/sessions';
import { scriptedAgent, slipway, startDaemon } from '@slipway/testkit';
import { test } from 'vitest';
import { sessionHome } from './session-home.js';

const SECRET = 'made-up-secret-7f3a';
const ROWS = [{ name: 'API_KEY', value: SECRET }];
const PREFERENCES = {
  agents: { mine: { acp: scriptedAgent('forgets') }, claude: { acp: scriptedAgent() } },
  'agent-env-vars': { mine: ROWS, claude: ROWS },
};

test.concurrent('the flags of start, send and logs reach the session, and replies are printed', async (context) => {
  const { expect, cli, out, json } = sessionHome(context, PREFERENCES);
  await cli('start claude --name a --acp --model large --effort high --approve reads --compact-at 50%');
  expect(JSON.parse(await out('send a state --wait'))).toMatchObject({
    model: 'large',
    thought_level: 'high',
    mode: 'default',
  });
  expect([
    await out('send a parts --wait'),
    await out('prompt mine parts'),
    await out('prompt mine late'),
  ]).toEqual(['One.\n\nTwo.\n', 'One.\n\nTwo.\n', 'early and late\n']);
  expect(await out('send a --wait --reveal', 'env API_KEY')).toBe(`${SECRET}\n`);
  expect(await out('logs a')).toMatch(/\[A remark\].*\[redacted\]/s);
  expect(await out('logs a --tail 1 --reveal')).toBe(`${SECRET}\n\n`);
  expect((await out('logs a --tail 2 --json')).trim().split('\n')).toHaveLength(2);
  expect(await json('logs a --screen')).toEqual({
    type: 'screen',
    text: expect.stringContaining('[redacted]'),
  });
  expect((await cli('send a hello --now')).stderr).toMatch(/cannot.*Nothing was sent.*--now/s);

  await cli('send a --wait', 'fill 110000');
  await expect.poll(() => out('logs a'), { interval: 500 }).toContain('> /compact');
  expect(await cli('send a crash --wait')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('boom with [redacted]'),
  });
});

test.concurrent('a wait that gives up prints its id, and a dropped prompt is shown and sent again', async (context) => {
  const { expect, cli, out, json } = sessionHome(context, PREFERENCES);
  const long = `${'word '.repeat(400)}last`;
  await cli('start mine --name a');
  expect(await json('send a hang --id x --wait --timeout 200ms')).toMatchObject({ id: 'x', outcome: 'open' });
  const { id } = await json<Receipt>('send a', `use ${SECRET} ${long}`);
  for (const line of ['queue ls a', 'interrupt a']) expect(await out(line)).toContain('use [redacted] word');
  expect(await out('history a --id', id)).toContain(`> use [redacted] ${long}`);
  expect(await out('resend a --failed --since 90')).toMatch(/^queued as \S+\n$/);
  await cli('wait a');
  await cli('restart a --fresh');
  const { turns, more } = await json<History>('history --limit 1');
  expect([turns, more]).toMatchObject([[{ source: expect.any(String), outcome: 'ended' }], true]);
  expect(await json('history --failed --since 1h')).toMatchObject({ turns: [{ id, source: 'cli' }] });
  expect(await out('logs a --conversation', turns[0]!.conversationId!)).toContain(long);
});

test.concurrent('a hold and a changed row are told of, and restart --stale waits for a dialog', async (context) => {
  const { expect, home, cli, json } = sessionHome(context, PREFERENCES);
  await cli('start mine --name a');
  home.write('api-error', 'API Error: 401 no');
  expect((await cli('send a one --wait')).exitCode).toBe(1);
  expect((await cli('send a --wait --timeout 200ms', 'ask execute')).stderr).toContain('a is held (auth)');
  expect(await json('doctor sessions')).toMatchObject({
    checks: [{ status: 'warn', summary: expect.stringContaining('401 no') }],
  });
  rmSync(home.path('api-error'));
  expect(await json('queue resume a')).toEqual({ name: 'a', resumed: true });
  expect((await cli('wait a')).exitCode).toBe(3);

  const rotated = await slipway(home, ['vars', 'set', 'mine', 'API_KEY'], { input: 'made-up-new' });
  expect(rotated.stderr).toContain('a still has the old API_KEY');
  expect(JSON.stringify(await json('doctor sessions'))).toContain('a is stale');
  expect(await json('drift a')).toMatchObject({ sessions: [{ name: 'a', changes: [{ name: 'API_KEY' }] }] });
  expect((await cli('exec --session a -- true')).stderr).toContain('newer than that of the agent');
  expect(await cli('restart --stale --when-idle --timeout 1ms')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('still waiting'),
  });
  expect(await json('answer a allow')).toEqual({ choice: 'allow_once' });
  expect(await json('restart --stale --when-idle')).toMatchObject({
    restarted: [{ name: 'a', launched: true }],
  });
});

test.concurrent('the daemon restarts a session for a retry, runs the notify command, and hides values', async (context) => {
  const { expect, home, cli, out, json } = sessionHome(context, {
    ...PREFERENCES,
    notify: 'echo "$SLIPWAY_EVENT $SLIPWAY_SESSION" >> ~/told',
    notifyOn: ['held'],
  });
  const daemon = await startDaemon(home);
  const api = async (route: string): Promise<string> => JSON.stringify(await daemon.json(route));
  expect(await daemon.json('POST /sessions', { name: 'a', agent: 'mine', model: 'large' })).toMatchObject({
    session: { transport: 'acp' },
  });
  await daemon.json('POST /schedules', { name: 'env', session: 'a', cron: '@yearly', text: 'env API_KEY' });
  expect(await daemon.json('POST /schedules/env/run', {})).toMatchObject({ last: { receipt: 'confirmed' } });
  for (const route of ['GET /sessions/a/conversation', 'GET /sessions/a/screen']) {
    await expect.poll(() => api(route), { interval: 200 }).toContain('[redacted]');
    expect(await api(route)).not.toContain(SECRET);
  }
  const { cursor } = await daemon.json<{ cursor: string }>('GET /sessions/a/conversation');

  home.write('api-error', 'API Error: 429 Try again in 2 hours');
  const added = await out(
    'schedule add a --name tick --cron @yearly --retry 1 --fresh --json',
    `use ${SECRET}`,
  );
  expect(JSON.parse(added)).toMatchObject({ text: 'use [redacted]', retry: 1, fresh: true });
  await cli('schedule run tick');
  await expect.poll(() => home.read('told')).toBe('held a\n');
  for (const shown of [
    await api('GET /sessions/a/queue'),
    await api('GET /schedules'),
    await out('schedule ls'),
  ])
    expect(shown).toContain('use [redacted]');
  expect(await api(`GET /sessions/a/conversation?after=${cursor}`)).not.toContain('env API_KEY');

  rmSync(home.path('api-error'));
  expect(await daemon.json('POST /sessions/a/resume')).toMatchObject({ resumed: true });
  expect((await cli('send a crash --retry 1 --wait')).exitCode).toBe(1);
  expect(await daemon.json('GET /history?failed=true&since=1h')).toMatchObject({
    turns: [{ outcome: 'crashed', attempts: 2 }],
  });
  expect(await json('schedule pause tick')).toMatchObject({ paused: true });
  expect(await json('schedule resume tick')).toHaveProperty('nextAt');
});

test.concurrent('past its limit a journal is followed by a new one, in the same conversation', async (context) => {
  const { home, expect, cli, out, json } = sessionHome(context, PREFERENCES);
  const folder = home.path('.slipway/state/journals/a');
  const conversation = async () =>
    (await json<{ sessions: SessionStatus[] }>('ls')).sessions[0]?.conversationId;
  await cli('start claude --name a --acp');
  const before = await conversation();
  await cli('stop a');
  const journal = `${folder}/${readdirSync(folder)[0]}`;
  truncateSync(journal, 512 * 1024 * 1024 - 3000);
  appendFileSync(journal, '\n');
  await cli('restart a');
  await cli('send a --wait', 'long '.repeat(1000));
  await expect.poll(() => cli('ls').then(() => readdirSync(folder).length), { timeout: 20_000 }).toBe(2);
  expect([await out('send a after --wait'), await conversation()]).toEqual(['after\n', before]);
});
