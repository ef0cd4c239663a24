import { existsSync } from 'node:fs';
import { CLI, git, processesOf, ROW_KEY } from '@slipway/testkit';
import { describe, expect, test } from 'vitest';
import { setUp } from './setup.js';

// Claude Code's own default mode asks a model, not the user.
const ARGS: Record<string, string[]> = { claude: ['--', '--permission-mode', 'default'], codex: [] };

describe.for(['claude', 'codex'])('%s', (agent) => {
  test('takes awkward prompts, queues in order, steers, and is interrupted', async (context) => {
    const { home, model, cli, json, asked, start, ask, release } = await setUp(context, agent, ARGS[agent]);
    await start('a');
    for (const text of [
      '!touch ran #one',
      '#one ends in \\',
      '#one @x',
      '#one\tzero\u200bwidth e\u0301 👨‍🔧 ❤️\x1b[201~',
      `#one\n${'a long line\n'.repeat(3000)}`,
    ]) {
      expect([text.slice(0, 30), await ask('a', text)]).toEqual([text.slice(0, 30), 're:one\n']);
    }
    expect(existsSync(home.path('project/ran'))).toBe(false);

    expect((await json('send', 'a', '#hold1')).receipt).toBe('confirmed');
    for (const text of ['#second', '#third']) expect((await json('send', 'a', text)).receipt).toBe('queued');
    expect((await json('ls')).sessions).toMatchObject([
      { name: 'a', agent, state: 'running', turn: 'working', queued: 2 },
    ]);
    await expect.poll(() => asked('#hold1')).toBe(true);
    expect((await cli('send', 'a', '#steer', '--now')).exitCode).toBe(0);
    release();
    expect((await cli('wait', 'a', '--timeout', '60s')).exitCode).toBe(0);
    expect((await cli('logs', 'a')).stdout).toMatch(/re:steer\n+> #second\nre:second\n+> #third\nre:third\n/);

    await cli('send', 'a', '#hold2');
    await cli('send', 'a', '#dropped');
    await expect.poll(() => asked('#hold2')).toBe(true);
    expect(await json('interrupt', 'a')).toMatchObject({
      interrupted: true,
      dropped: [{ text: '#dropped' }],
    });
    expect((await json('ls')).sessions[0].turn).toBe('idle');
    expect([await ask('a', '#after'), asked('#dropped')]).toEqual(['re:after\n', false]);
    expect((await cli('logs', 'a')).stdout).toContain('\n> #after\n');
    expect(new Set(model.requests.map(({ key }) => key))).toEqual(new Set([ROW_KEY]));
    expect(home.filesHolding(ROW_KEY).filter((file) => file.startsWith('.slipway'))).toEqual([
      '.slipway/preferences.json',
    ]);
  });

  test('waits at its dialogs, which only an answer passes, and compacts when it asks to', async (context) => {
    const { home, cli, json, asked, start } = await setUp(context, agent, ARGS[agent]);
    home.write('new/.keep', '');
    await git(home, 'new', 'init');
    await start('a', '--cwd', home.path('new'));
    expect((await json('ls')).sessions).toMatchObject([
      { turn: 'waiting', dialog: { text: expect.stringContaining('Trust this folder') } },
    ]);
    expect((await json('send', 'a', '#run $(touch made)')).receipt).toBe('queued');
    expect((await cli('answer', 'a', 'trust')).exitCode).toBe(0);

    expect(await cli('wait', 'a', '--timeout', '60s')).toMatchObject({
      exitCode: 3,
      stdout: expect.stringContaining('touch made'),
    });
    expect((await json('send', 'a', '#later', '--now')).receipt).toBe('queued');
    expect(existsSync(home.path('new/made'))).toBe(false);
    await cli('answer', 'a', 'yes');
    expect((await cli('wait', 'a', '--timeout', '60s')).exitCode).toBe(0);
    expect([existsSync(home.path('new/made')), asked('#later')]).toEqual([true, true]);

    expect((await cli('send', 'a', '#run $(touch denied)', '--wait')).exitCode).toBe(3);
    await cli('answer', 'a', 'no');
    await cli('wait', 'a', '--timeout', '60s');
    expect(existsSync(home.path('new/denied'))).toBe(false);

    home.script('compact', `${CLI.join(' ')} compact --then '#compacted'`);
    expect((await cli('send', 'a', `#self $(${home.path('compact')})`, '--wait')).exitCode).toBe(3);
    await cli('answer', 'a', '1');
    await expect
      .poll(async () => (await cli('logs', 'a')).stdout, { timeout: 60_000 })
      .toMatch(/> \/compact\n+> #compacted\nre:compacted/);
  });

  test('two in one folder keep their conversations through /clear and a killed server', async (context) => {
    const { home, cli, json, lastHistory, start, ask, tmux } = await setUp(context, agent, ARGS[agent]);
    await Promise.all(['a', 'b', 'unused'].map((name) => start(name)));
    expect(await Promise.all([ask('a', '#apple'), ask('b', '#banana')])).toEqual([
      're:apple\n',
      're:banana\n',
    ]);
    expect((await cli('send', 'a', '/clear')).exitCode).toBe(0);
    expect(await ask('a', '#avocado')).toBe('re:avocado\n');
    const ids = async (): Promise<string[]> =>
      (await json('ls')).sessions
        .slice(0, 2)
        .map(({ conversationId }: { conversationId: string }) => conversationId);
    const before = await ids();

    await tmux('kill-server');
    await expect
      .poll(async () => (await json('ls')).sessions)
      .toMatchObject(Array.from({ length: 3 }, () => ({ state: 'lost' })));
    expect((await cli('restore')).exitCode).toBe(0);
    for (const [name, kept] of [
      ['a', ['#avocado']],
      ['b', ['#banana']],
      ['unused', []],
    ] as const) {
      expect(await ask(name, '#again')).toBe('re:again\n');
      expect(['#apple', '#avocado', '#banana'].filter((word) => lastHistory().includes(word))).toEqual(kept);
    }
    expect(await ids()).toEqual(before);

    for (const name of ['a', 'b', 'unused']) await cli('rm', name);
    await expect.poll(() => processesOf(home.home)).toEqual([]);
  });
});
