import type { History } from '@slipway/sessions';
import { agentHome, modelServer, slipway, type ModelReply } from '@slipway/testkit';
import { expect, test } from 'vitest';

const inBackground = (command: string): ModelReply => ({
  tool: { name: 'Bash', input: { command, description: 'A job', run_in_background: true } },
});
const CALLS: Record<string, ModelReply> = {
  server: inBackground('sleep 600'),
  job: inBackground('sleep 2'),
  delegate: {
    tool: {
      name: 'Agent',
      input: { description: 'Look', prompt: '#slow', subagent_type: 'general-purpose' },
    },
  },
};

test.for([
  ['--terminal', '--', '--permission-mode', 'default', '--allowedTools', 'Bash'],
  ['--acp', '--approve', 'all'],
])(
  'claude %s: a turn that it begins by itself is a turn, and subagents belong to theirs',
  async (flags, context) => {
    const held: (() => void)[] = [];
    const release = () => held.splice(0).forEach((resolve) => resolve());
    const model = await modelServer(async ({ prompt, afterTool }) => {
      const word = [...prompt.matchAll(/#([a-z]+)/g)].at(-1)?.[1] ?? '';
      if (prompt.includes('ONLY the suggestion')) return { text: '' };
      const isNews = prompt.includes('<task-notification>');
      if (isNews || word === 'slow') await new Promise<void>((resolve) => held.push(resolve));
      return isNews
        ? { text: 'notified' }
        : afterTool
          ? { text: 'started' }
          : (CALLS[word] ?? { text: `re:${word}` });
    });
    const home = agentHome(context, model.url);
    const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
    const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
    const ask = async (text: string) => (await cli('send', 'a', text, '--wait', '--timeout', '60s')).stdout;
    const awaitModel = () => expect.poll(() => held.length, { timeout: 60_000 }).toBe(1);
    await cli('start', 'claude', '--name', 'a', ...flags);

    // A job that never ends keeps no turn open.
    expect([await ask('#server'), await ask('#job')]).toEqual(['started\n', 'started\n']);
    await awaitModel();
    expect((await json('ls')).sessions).toMatchObject([{ turn: 'working' }]);
    expect((await cli('restart', 'a', '--when-idle', '--timeout', '1s')).stderr).toContain('still working');
    const next = ask('#next');
    await expect.poll(async () => (await json('ls')).sessions).toMatchObject([{ queued: 1 }]);
    release();
    expect(await next).toBe('re:next\n');

    const delegated = ask('#delegate');
    await awaitModel();
    await expect.poll(() => model.requests.filter(({ afterTool }) => afterTool)).toHaveLength(3);
    expect((await json('history')).turns.at(-1)).toMatchObject({ text: '#delegate', outcome: 'open' });
    release();
    await awaitModel();
    release();
    expect(await delegated).toBe('started\n\nnotified\n');

    await ask('#job');
    await awaitModel();
    expect(await json('interrupt', 'a')).toMatchObject({ interrupted: true });
    const { turns }: History = await json('history');
    expect(turns.map(({ source, outcome, reply = '' }) => `${source} ${outcome} ${reply}`)).toEqual([
      'cli ended started',
      'cli ended started',
      'agent ended notified',
      'cli ended re:next',
      'cli ended started\n\nnotified',
      'cli ended started',
      'agent interrupted ',
    ]);
  },
);
