import { once } from 'node:events';
import { statSync } from 'node:fs';
import { request, type RequestOptions } from 'node:http';
import { operations, type Rows } from '@slipway/client';
import { need, processesOf, recorded, RECORDER, runDaemon, scratch, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';

const SECRET = 'made-up-secret-41c9';

async function statusOf(options: RequestOptions): Promise<number> {
  const [response] = await once(
    request({ path: '/api/v1/sessions', agent: false, ...options }).end(),
    'response',
  );
  return response.resume().statusCode;
}

test('the port wants the token and its own name, and the socket is private', async () => {
  const home = scratch();
  const { url, token, call, json } = await runDaemon(home);
  const { port, host } = new URL(url);
  const authorization = `Bearer ${token}`;
  const cases: [Record<string, string>, number][] = [
    [{}, 401],
    [{ authorization: 'Bearer wrong' }, 401],
    [{ authorization }, 200],
    [{ authorization, host: `localhost:${port}` }, 200],
    [{ authorization, origin: `http://${host}` }, 200],
    [{ authorization, host: `other.example:${port}` }, 403],
    [{ authorization, origin: 'http://127.0.0.1:1' }, 403],
    [{ authorization, origin: 'null' }, 403],
  ];
  for (const [headers, status] of cases)
    expect([headers, await statusOf({ host: '127.0.0.1', port, headers })]).toEqual([headers, status]);
  const socketPath = home.path('.slipway/run/daemon.sock');
  expect(await statusOf({ socketPath })).toBe(200);
  expect([socketPath, home.path('.slipway/run/token')].map((file) => statSync(file).mode & 0o777)).toEqual([
    0o600, 0o600,
  ]);

  const ticket = (await json<{ url: string }>('POST /tickets')).url.split('=')[1];
  const signIn = () => fetch(`${url}/sign-in`, { method: 'POST', body: JSON.stringify({ ticket }) });
  expect(await (await signIn()).json()).toEqual({ token: expect.not.stringContaining(token) });
  expect((await signIn()).status).toBe(401);
  expect((await call('GET /nothing')).status).toBe(404);
});

test('bad requests get a status and a cause, and OpenAPI describes the routes', async () => {
  const { call, json } = await runDaemon(scratch());
  const cases: [string, unknown, number, string][] = [
    ['POST /sessions', { name: 7 }, 400, 'name: Invalid input: expected string, received number'],
    ['POST /sessions', { name: 'a', agent: 'nobody' }, 404, 'nobody'],
    ['POST /sessions', { name: '../a', agent: 'claude' }, 400, "cannot be a session's name"],
    ['POST /doctor', { ids: ['x'.repeat(300_000)] }, 413, 'the limit of 256 kB'],
    ['POST /sessions/a/prompts', { text: 'x'.repeat(1024 * 1024 + 1) }, 400, 'the limit of 1 MB'],
    ['POST /sessions/a/prompts', { text: 'x' }, 404, 'There is no session called a'],
    ['POST /doctor', { ids: ['nothing'] }, 404, 'There is no check called'],
    [
      'PUT /agents/claude/rows',
      { revision: '', rows: [{ name: 'A' }] },
      400,
      'needs one of value, command and unset',
    ],
  ];
  for (const [route, body, status, message] of cases) {
    const response = await call(route, body);
    expect([route, response.status, await response.json()]).toMatchObject([
      route,
      status,
      { error: { message: expect.stringContaining(message) } },
    ]);
  }
  expect(await json('GET /openapi.json')).toMatchObject({
    openapi: '3.1.0',
    paths: {
      '/api/v1/sessions/{name}/prompts': {
        post: {
          parameters: [{ name: 'name', in: 'path' }],
          requestBody: { content: { 'application/json': { schema: { required: ['text'] } } } },
        },
      },
    },
  });
});

test('rows are listed without values, and a stale revision neither writes nor reveals', async () => {
  const home = scratch();
  const claude = [
    { name: 'A', value: SECRET },
    { name: 'B', command: `echo ${SECRET}` },
    { name: `C=${SECRET}`, value: '' },
  ];
  home.preferences({ 'agent-env-vars': { claude } });
  const { call, json, events } = await runDaemon(home);
  const stream = await events('GET /events');
  const listed = await json<Rows>('GET /agents/claude/rows');
  expect(operations.agents.rows.output.parse(listed).rows.map(({ name }) => name)).toEqual([
    'A',
    'B',
    'C=********',
  ]);
  expect(JSON.stringify(listed)).not.toContain(SECRET);
  const { revision } = listed;
  expect(await json('POST /agents/claude/rows/0/reveal', { revision })).toEqual({ value: SECRET });

  await json('PUT /agents/claude/rows', { revision, rows: [{ from: 2 }, { from: 0, enabled: false }] });
  expect((await call('PUT /agents/claude/rows', { revision, rows: [] })).status).toBe(409);
  expect((await call('POST /agents/claude/rows/0/reveal', { revision })).status).toBe(409);
  expect(JSON.parse(home.read('.slipway/preferences.json'))['agent-env-vars'].claude).toEqual([
    claude[2],
    { ...claude[0], enabled: false },
  ]);
  await expect.poll(() => stream).toContainEqual({ type: 'preferences' });
});

test('Doctor streams its progress, and a login takes input, hides values and can be cancelled', async () => {
  const home = scratch();
  const program = home.script(
    'claude',
    '[ "$2" = login ] || exit 1; echo "Code for $KEY?"; read code; echo "Got $code"',
  );
  home.preferences({
    agents: { claude: { command: [program] } },
    'agent-env-vars': { claude: [{ name: 'KEY', value: SECRET }] },
  });
  const { call, events } = await runDaemon(home);
  const pass = await events('POST /doctor', { ids: ['preferences'] });
  await expect
    .poll(() => pass.map((event) => operations.doctor.run.output.parse(event).type))
    .toEqual(['planned', 'started', 'finished', 'done']);

  const [login, cancelled] = [
    await events('POST /fixes', { login: 'claude' }),
    await events('POST /fixes', { login: 'claude' }),
  ];
  await expect.poll(() => [login[1]?.text, cancelled.length]).toEqual(['Code for [redacted]?\n', 2]);
  await call(`POST /fixes/${String(login[0]?.id)}/input`, { text: '1234\n' });
  await call(`DELETE /fixes/${String(cancelled[0]?.id)}`);
  await expect
    .poll(() => login.slice(2))
    .toEqual([
      { type: 'output', text: 'Got 1234\n' },
      { type: 'done', ok: true },
    ]);
  await expect.poll(() => cancelled.at(-1)).toMatchObject({ type: 'done', ok: false });
  expect(processesOf(home.home).filter(({ argv }) => argv.includes('login'))).toEqual([]);
  expect((await call('POST /fixes', { check: 'files', description: 'Something else' })).status).toBe(409);
});

test('sessions share one probe until a start-up file changes, and broken preferences keep the last good set', async (context) => {
  need(context, 'tmux');
  const home = scratch({ '.bash_profile': 'echo x >> ~/probes; export MARK=one' });
  const command = [
    'sh',
    '-c',
    'echo "$MARK $KEY" > "$HOME/env-$SLIPWAY_SESSION"; exec "$@"',
    'sh',
    ...RECORDER,
  ];
  home.preferences({
    agents: { rec: { command } },
    'agent-env-vars': { rec: [{ name: 'KEY', value: SECRET }] },
  });
  const { json, events } = await runDaemon(home);
  const stream = await events('GET /events');
  for (const name of ['a', 'b']) await json('POST /sessions', { name, agent: 'rec' });
  expect([home.read('probes'), home.read('env-b')]).toEqual(['x\n', `one ${SECRET}\n`]);

  home.write('.bash_profile', 'export MARK=two');
  home.write('.slipway/preferences.json', '{ broken');
  await expect.poll(() => json('GET /status')).toMatchObject({ problems: [{ source: 'preferences' }] });
  expect((await slipway(home, ['daemon', 'status'])).stderr).toContain('The last good set stays in use');
  await json('POST /sessions/b/restart');
  expect(home.read('env-b')).toBe(`two ${SECRET}\n`);

  for (const _ of [1, 2])
    expect(await json('POST /sessions/a/prompts', { text: 'hello', id: 'one' })).toMatchObject({
      receipt: 'pasted',
    });
  await expect.poll(() => recorded(home, 'a')).toEqual(['hello']);
  // Only with readable preferences can the CLI tell whether a session is stale.
  home.preferences({});
  expect(await json('GET /sessions')).toEqual(JSON.parse((await slipway(home, ['ls', '--json'])).stdout));
  await json('DELETE /sessions/a');
  await expect
    .poll(() => stream.findLast(({ type }) => type === 'sessions'))
    .toMatchObject({ sessions: [{ name: 'b' }] });
});

test('a WebSocket is guarded as the API is', async () => {
  const { url, token } = await runDaemon(scratch());
  const open = async (given: string, options = {}): Promise<string> => {
    const socket = new WebSocket(`${url}/api/v1/stream`, options);
    try {
      await once(socket, 'open');
      socket.send(JSON.stringify({ route: 'GET /events', token: given }));
      return String(await once(socket, 'message'));
    } catch (error) {
      return String(error);
    } finally {
      socket.terminate();
    }
  };
  expect(await open(token)).toContain('"type":"problems"');
  expect(await open('wrong')).toContain('UNAUTHORIZED');
  expect(await open(token, { origin: 'http://example.invalid' })).toContain('403');
  expect(await open(token, { headers: { host: 'example.invalid' } })).toContain('403');
});
