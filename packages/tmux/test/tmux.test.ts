import { rmSync } from 'node:fs';
import {
  built,
  need,
  processesOf,
  readEnvOutput,
  recorded,
  RECORDER,
  run,
  runModule,
  scratch,
  type Scratch,
} from '@slipway/testkit';
import fc from 'fast-check';
import { describe, expect, test, type TestContext } from 'vitest';
import { createTmux, livenessOf, type Pane, type Tmux } from '../src/index.js';
import { defuse } from '../src/pane/input.js';

const SECRET = 'made-up-secret-7f3a';
const HOSTILE =
  'set -g destroy-unattached on\nset -s exit-unattached on\nset -g base-index 5\nset -g default-command "exit 1"\nset -g synchronize-panes on\nset-environment -g FROM_CONFIG 1\n';

// .ci/run links the newest tmux under this second name.
describe.for(['tmux', 'tmux-newest'])('%s', (program) => {
  function open(context: TestContext): {
    home: Scratch;
    tmux: Tmux;
    binary: string;
    raw: (...args: string[]) => Promise<string>;
    record: (name: string) => Promise<Pane>;
  } {
    const binary = need(context, program);
    const home = scratch({ '.tmux.conf': HOSTILE });
    const tmux = createTmux({
      binary,
      socket: home.path('run/sock'),
      env: { ...home.env, CALLER_KEY: SECRET },
      timeoutMs: 30_000,
    });
    const raw = async (...args: string[]): Promise<string> =>
      (await run(home, [binary, '-S', home.path('run/sock'), ...args])).stdout;
    async function record(name: string): Promise<Pane> {
      const pane = await tmux.createSession({
        name,
        argv: [...RECORDER, name],
        cwd: home.home,
        env: home.env,
      });
      await expect.poll(async () => (await tmux.capture(pane)).text).toBe('ready');
      return pane;
    }
    return { home, tmux, binary, raw, record };
  }

  test('a server whose socket was removed, with its folder, is found again', async (context) => {
    const { home, tmux, record } = open(context);
    const pane = await record('a');
    rmSync(home.path('run'), { recursive: true });
    expect(livenessOf(await tmux.probe(), pane).state).toBe('alive');
  });

  test('a client that a signal ends before it connects is run again, and one that was killed is not', async (context) => {
    const { home, binary, record } = open(context);
    const pane = await record('a');
    const endedOnceBy = (signal: string) => {
      home.script(
        `tmux-${signal}`,
        `mkdir ~/${signal} 2>/dev/null && kill -${signal} $$\nexec ${binary} "$@"`,
      );
      return createTmux({
        binary: home.path(`tmux-${signal}`),
        socket: home.path('run/sock'),
        env: home.env,
      });
    };
    for (const signal of ['TERM', 'INT', 'HUP'])
      expect((await endedOnceBy(signal).capture(pane)).text).toBe('ready');
    await expect(endedOnceBy('KILL').capture(pane)).rejects.toThrow('tmux: it was ended by SIGKILL');
  });

  test('many screens are read together, around a pane that has gone', async (context) => {
    const { home, tmux } = open(context);
    const panes = [];
    for (const name of ['a', 'b', 'c'])
      panes.push(
        await tmux.createSession({
          name,
          argv: ['sh', '-c', `echo I am ${name}; exec cat`],
          cwd: home.home,
          env: home.env,
        }),
      );
    await tmux.killSession('b');
    const many = [...panes, ...Array<Pane>(250).fill(panes[2]!)];
    await expect
      .poll(async () => (await tmux.captureAll(many)).map((screen) => screen?.text))
      .toEqual(['I am a', undefined, ...Array<string>(251).fill('I am c')]);
  });

  test('a program gets exactly its environment, which is nowhere else', async (context) => {
    const { home, tmux, raw } = open(context);
    home.write('a #b;/.keep', '');
    const env = { KEY: `${SECRET}'\n$x`, 'a.b': SECRET, BIG: 'x'.repeat(100_000), TERM: 'mine' };
    const script =
      'process.stdout.write(JSON.stringify([process.cwd(), process.argv[1]])); fs.writeFileSync(process.argv[2], Object.entries(process.env).map((pair) => btoa(pair.join("="))).join()); setInterval(() => {}, 1000)';
    const pane = await tmux.createSession({
      name: 'a',
      argv: [process.execPath, '-e', script, 'x;', home.path('env')],
      cwd: home.path('a #b;'),
      env,
    });

    await expect.poll(() => home.read('env')).not.toBe('');
    expect(readEnvOutput(home.read('env').split(',').map(atob).join('\0'))).toEqual({
      ...env,
      TERM: expect.stringMatching(/^(screen|tmux)/),
    });
    await expect
      .poll(async () => JSON.parse((await tmux.capture(pane)).text))
      .toEqual([home.path('a #b;'), 'x;']);
    const visible = [
      await raw('show-environment', '-g'),
      await raw('show-environment', '-t', '=a'),
      ...processesOf(home.home).map(({ argv }) => argv),
    ];
    expect([visible.join().includes(SECRET), home.filesHolding(SECRET)]).toEqual([false, []]);
  });

  test('text arrives whole and as text, in copy mode and beside another pane', async (context) => {
    const { home, tmux, raw, record } = open(context);
    const pane = await record('a');
    await raw('split-window', '-t', '=a:', ...RECORDER, 'other');
    await raw('copy-mode', '-t', pane.id);
    const texts = ['-x;', 'a\tb\né #{pane_id}', 'x'.repeat(1024 * 1024)];
    for (const text of [...texts, 'a\x1b[201~\x03\r\nb']) await tmux.paste(pane, text, { submit: 'Enter' });
    await expect.poll(() => recorded(home, 'a').length).toBe(4);
    expect([recorded(home, 'a'), recorded(home, 'other')]).toEqual([[...texts, 'a␛[201~␃\nb'], []]);
    await expect(tmux.paste(pane, 'x'.repeat(1024 * 1024 + 1))).rejects.toThrow('over the limit of 1 MB');
    await expect(tmux.sendKeys(pane, ['Enter ; kill-server'])).rejects.toThrow('is not a key');
  });

  test('40 senders in 8 processes paste into two panes, five times over', async (context) => {
    const { home, binary, raw, record } = open(context);
    const panes = { a: await record('a'), b: await record('b') };
    const text = (name: string, sender: number, round: number): string =>
      `${name} ${sender} ${round}\n${'.'.repeat(sender * 400)}`;
    const senders = Array.from({ length: 40 }, (_, index) => index);
    await Promise.all(
      Array.from({ length: 8 }, (_, index) =>
        runModule(
          home,
          `import { createTmux } from '${built('tmux')}';
          const tmux = createTmux({ binary: '${binary}', socket: 'run/sock', env: process.env, timeoutMs: 50000 });
          await Promise.all([${senders.filter((sender) => sender % 8 === index).join()}].map(async (sender) => {
            for (let round = 0; round < 5; round++)
              await Promise.all(Object.entries(${JSON.stringify(panes)}).map(([name, pane]) => tmux.paste(pane, (${text.toString()})(name, sender, round), { submit: 'Enter' })));
          }));`,
        ),
      ),
    );
    for (const name of ['a', 'b']) {
      await expect.poll(() => recorded(home, name).length).toBe(200);
      expect(recorded(home, name).sort()).toEqual(
        senders.flatMap((sender) => [0, 1, 2, 3, 4].map((round) => text(name, sender, round))).sort(),
      );
    }
    expect(await raw('list-buffers')).toBe('');
  });

  test('a dead, closed or reused pane takes nothing, and the server survives', async (context) => {
    const { home, tmux, raw, record } = open(context);
    const alive = await record('agent');
    const dead = await tmux.createSession({
      name: 'agent-2',
      argv: ['sh', '-c', 'echo bye; exit 3'],
      cwd: home.home,
      env: home.env,
    });
    await expect
      .poll(async () => livenessOf(await tmux.probe(), dead))
      .toMatchObject({ state: 'dead', pane: { exitCode: 3, session: 'agent-2' } });
    expect((await tmux.capture(dead, { history: 10 })).text).toBe('bye');

    for (const pane of [dead, { id: '%99', pid: alive.pid }, { ...alive, pid: dead.pid }]) {
      for (const text of ['short', 'long'.repeat(9000)])
        await expect(tmux.paste(pane, text, { submit: 'Enter' })).rejects.toMatchObject({
          code: 'PANE_GONE',
        });
    }
    expect([await tmux.killSession('age'), await tmux.killSession('agent-2')]).toEqual([false, true]);
    expect([
      livenessOf(await tmux.probe(), alive).state,
      await raw('list-buffers'),
      recorded(home, 'agent'),
    ]).toEqual(['alive', '', []]);
  });

  test('a server that is gone is told from a probe that failed', async (context) => {
    const { home, tmux, binary, raw, record } = open(context);
    expect(await tmux.probe()).toEqual({ server: 'gone' });
    const pane = await record('a');
    const server = Number(await raw('display-message', '-p', '#{pid}'));
    const probeWith = (path: string) =>
      createTmux({ binary: path, socket: home.path('run/sock'), env: home.env, timeoutMs: 300 }).probe();

    process.kill(server, 'SIGSTOP');
    expect([await probeWith(binary), await probeWith('/no/tmux')]).toMatchObject([
      { error: { code: 'TMUX_TIMEOUT' } },
      { error: { code: 'TMUX_MISSING' } },
    ]);
    process.kill(server, 'SIGKILL');
    await expect.poll(async () => livenessOf(await tmux.probe(), pane).state).toBe('server-gone');
  });

  test("tidying removes a dead caller's buffer and FIFO, and no other", async (context) => {
    const { home, tmux, raw, record } = open(context);
    await record('a');
    const dead = (await run(home, ['sh', '-c', 'printf $$'])).stdout;
    const kept = ['mine', `slipway-${process.pid}-0-x`];
    for (const name of [...kept, `slipway-${dead}-0-x`]) await raw('set-buffer', '-b', name, 'text');
    for (const pid of [dead, process.pid]) home.write(`run/sock.a.${pid}-x`, 'left');
    await tmux.tidy();
    expect((await raw('list-buffers', '-F', '#{buffer_name}')).trim().split('\n').sort()).toEqual(kept);
    expect(home.filesHolding('left')).toEqual([`run/sock.a.${process.pid}-x`]);
  });

  test('a bad name, a taken name, a missing folder and a long socket are refused', async (context) => {
    const { home, tmux, record } = open(context);
    await record('a');
    const start = (name: string, cwd = home.home) =>
      tmux.createSession({ name, cwd, argv: ['true'], env: {} });
    await expect(start('a.b')).rejects.toThrow("cannot be a session's name");
    await expect(start('a')).rejects.toMatchObject({ code: 'SESSION_EXISTS' });
    await expect(start('b', home.path('gone'))).rejects.toThrow('does not exist');
    expect(() => createTmux({ socket: home.path('x'.repeat(100)), env: {} })).toThrow(
      "bytes for a socket's path",
    );
  });
});

test('no control character but tab and line feed survives, and nothing else changes', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), fc.string({ unit: 'grapheme' }), (bytes, text) => {
      expect(defuse(bytes)).not.toMatch(/[^\P{Cc}\t\n]/u);
      expect(defuse(text)).toBe(text);
    }),
    { seed: 8 },
  );
});
