// Against real tmux, and a stand-in for Claude Code.
import { readFileSync, rmSync } from 'node:fs';
import { need, scratch, scriptedTerminal } from '@slipway/testkit';
import { readEvents } from '@slipway/transcripts';
import { expect, test, type TestContext } from 'vitest';
import {
  answerDialog,
  createTmux,
  findArrival,
  interruptTurn,
  observe,
  observeUntil,
  startTerminal,
  submitPrompt,
  type Observation,
  type StartOptions,
} from '../src/index.js';

async function start(context: TestContext, quirks: string[] = [], options: Partial<StartOptions> = {}) {
  const binary = need(context, 'tmux');
  const home = scratch();
  const tmux = createTmux({ binary, socket: home.path('run/sock'), env: home.env, timeoutMs: 30_000 });
  const launch = {
    tmux,
    name: 'a',
    agent: 'claude',
    command: scriptedTerminal(...quirks),
    cwd: home.home,
    env: home.env,
    ...options,
  };
  const terminal = await startTerminal(launch);
  const until = (isDone: (observation: Observation) => boolean) => observeUntil(terminal, isDone, 30_000);
  await until(({ state, turn }) => state === 'running' || turn === 'waiting');
  return {
    home,
    launch,
    terminal,
    until,
    submit: async (text: string) => submitPrompt(terminal, await observe(terminal), { text }),
    answer: async (choice: string, id?: string) =>
      answerDialog(terminal, await observe(terminal), choice, id),
    interrupt: async () => interruptTurn(terminal, await observe(terminal)),
    boxText: async () => (await observe(terminal)).box?.text,
    async type(text: string) {
      await terminal.paste(text);
      await until(({ box }) => box?.text === text);
    },
    async prompts() {
      const file = (await observe(terminal)).run.conversation?.file;
      const { events = [] } = file ? await readEvents(file, 'claude') : {};
      return events.flatMap((event) => (event.type === 'prompt' ? [event.text] : []));
    },
  };
}

test('each prompt is confirmed with its own place in the transcript, though they read alike', async (context) => {
  const { submit, until } = await start(context);
  for (const text of ['again', 'again', 'two\nrows']) {
    await until(({ turn }) => turn === 'idle');
    const submission = await submit(text);
    const after = submission.receipt === 'confirmed' ? submission.after : undefined;
    expect(
      (await readEvents(after!.file, 'claude', after)).events.filter(({ type }) => type === 'prompt'),
    ).toMatchObject([{ text }]);
  }
});

test('a paste and an Enter that are dropped are made up for', async (context) => {
  const { submit, prompts } = await start(context, ['drops']);
  expect([(await submit('once')).receipt, await prompts()]).toEqual(['confirmed', ['once']]);
});

test('a draft is set aside for a prompt, and put back', async (context) => {
  const { terminal, type, submit, prompts, boxText } = await start(context);
  await type('mine');
  expect((await observe(terminal)).draft).toEqual({ canMove: true });
  expect([(await submit('hello')).receipt, await prompts(), await boxText()]).toEqual([
    'confirmed',
    ['hello'],
    'mine',
  ]);
});

test('a draft that would overwrite a stashed one stays, and nothing is submitted', async (context) => {
  const { terminal, type, submit, prompts, boxText } = await start(context);
  await type('first');
  await terminal.sendKeys(['C-s']);
  await type('second');
  expect([await submit('hello'), await prompts(), await boxText()]).toEqual([
    { receipt: 'queued', reason: expect.stringContaining('half-typed draft') },
    [],
    'second',
  ]);
});

test('after a sender died with its prompt in the box, that is cleared and the draft comes back', async (context) => {
  const { terminal, type, until, boxText } = await start(context);
  await type('mine');
  let isDead = false;
  const dying: typeof terminal = {
    ...terminal,
    paste: (text) => terminal.paste(text).then(() => void (isDead = true)),
    loadRun: () => (isDead ? Promise.reject(new Error('killed')) : terminal.loadRun()),
  };
  await expect(submitPrompt(dying, await observe(terminal), { text: 'hello' })).rejects.toThrow('killed');
  await until(({ box }) => box?.text === 'hello');
  expect([(await findArrival(terminal, { text: 'hello' })).receipt, await boxText()]).toEqual([
    'unconfirmed',
    'mine',
  ]);
});

test('an interrupt ends a turn that the transcript leaves open, and does nothing when idle', async (context) => {
  const { terminal, submit, until, interrupt } = await start(context);
  await submit('hang');
  await until(({ turn }) => turn === 'working');
  expect([await interrupt(), (await observe(terminal)).turn, await interrupt()]).toEqual([
    true,
    'idle',
    false,
  ]);
});

test('a notice that no driver knows takes Enter, and neither a prompt nor a yes', async (context) => {
  const { terminal, submit, answer, until } = await start(context, ['notice']);
  expect(await observe(terminal)).toMatchObject({
    state: 'starting',
    dialog: { text: expect.stringContaining('terms have changed'), choices: [] },
  });
  expect((await submit('hello')).receipt).toBe('queued');
  await expect(answer('yes')).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    hint: 'This screen has no choices. It takes enter or esc.',
  });
  await answer('enter');
  expect((await until(({ turn }) => turn === 'idle')).state).toBe('running');
});

test('an answer meant for another dialog presses nothing, and "No, exit" is no crash', async (context) => {
  const { answer, until } = await start(context, ['trust']);
  await expect(answer('no', 'another')).rejects.toMatchObject({ code: 'NOT_WAITING' });
  expect(await answer('no')).toBe('No, exit');
  expect((await until(({ state }) => state === 'exited')).exit).toMatchObject({ code: 1, declined: true });
});

test('a conversation is resumed, unless the agent has deleted it', async (context) => {
  const { home, launch, terminal, submit } = await start(context);
  await submit('hello');
  const { conversation } = (await observe(terminal)).run;
  async function resume(name: string): Promise<string | undefined> {
    const resumed = await startTerminal({ ...launch, name, conversation });
    const { state, run } = await observeUntil(resumed, (now) => now.state !== 'starting', 30_000);
    expect(state).toBe('running');
    return run.conversation?.id;
  }
  expect(await resume('b')).toBe(conversation?.id);
  rmSync(home.path('.claude/projects'), { recursive: true });
  expect(await resume('c')).not.toBe(conversation?.id);
});

test('a program without a driver gets a paste, and is lost with its pane', async (context) => {
  const { launch, submit, until } = await start(context, [], {
    agent: undefined,
    command: ['/bin/sh', '-c', 'echo up; IFS= read line; echo "$line" > got; exec cat'],
  });
  expect(await submit('!hello')).toEqual({ receipt: 'pasted' });
  await expect.poll(() => readFileSync(`${launch.cwd}/got`, 'utf8')).toBe(' !hello\n');
  await launch.tmux.killSession('a');
  expect((await until(({ state }) => state === 'lost')).isAlive).toBe(false);
});

test('a key binding that leaves no key to press is named, and the box stays as it was', async (context) => {
  const { home, submit, boxText } = await start(context);
  const bindings = { enter: 'chat:newline', 'cmd+enter': 'chat:submit' };
  home.write('.claude/keybindings.json', JSON.stringify({ bindings: [{ context: 'Chat', bindings }] }));
  expect([await submit('one'), await boxText()]).toEqual([
    { receipt: 'failed', reason: expect.stringMatching(/"chat:submit" in .*keybindings.json has only cmd/) },
    '',
  ]);
});
