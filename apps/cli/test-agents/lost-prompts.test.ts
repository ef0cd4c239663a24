import type { History } from '@slipway/sessions';
import { agentHome, modelServer, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

test.for([
  ['claude', '--terminal'],
  ['codex', '--acp'],
] as const)(
  '%s %s: a dropped prompt and an earlier conversation can be had back',
  async ([agent, transport], context) => {
    const model = await modelServer(({ prompt }) => {
      const word = [...prompt.matchAll(/#([a-z]+)/g)].at(-1)?.[1];
      return word === 'hang' ? new Promise(() => {}) : { text: `re:${word}` };
    });
    const home = agentHome(context, model.url);
    const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
    const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
    const long = `${'A long request. '.repeat(40)}#last`;

    await cli('start', agent, '--name', 'a', transport);
    await cli('send', 'a', '#first', '--wait');
    await cli('send', 'a', '#hang', '--timeout', '1s');
    const { id } = await json('send', 'a', long);
    await cli('interrupt', 'a');
    expect((await json('history', 'a', '--id', id)).turns).toMatchObject([
      { text: long, outcome: 'undelivered' },
    ]);

    await cli('restart', 'a', '--fresh');
    await cli('resend', 'a', '--failed');
    await cli('wait', 'a');
    const { turns }: History = await json('history', 'a');
    expect(turns.at(-1)).toMatchObject({ source: 'resend', outcome: 'ended', reply: 're:last' });
    expect(model.requests.some(({ prompt }) => prompt.includes(long))).toBe(true);
    expect((await cli('logs', 'a')).stdout).not.toContain('re:first');
    expect((await cli('logs', 'a', '--conversation', turns[0]?.conversationId ?? '')).stdout).toContain(
      're:first',
    );
  },
);
