import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enqueue } from '../src/status/outbox.js';
import type { Post } from '../src/status/types.js';
import { setUp } from './setup.js';

test('a dialog and a stall go ahead of a flood, which is merged, and a long reply is capped', async () => {
  const { slack, agent } = await setUp({ intervalMs: 50 });
  const texts = (): string[] => slack.messages.map(({ text }) => text ?? '');
  for (let part = 0; part < 3; part++)
    agent.events.push({ type: 'text', text: 'word '.repeat(20_000), continues: part > 0 });
  for (let step = 0; step < 400; step++)
    agent.events.push({ type: 'text', text: `Step ${step}.` }, { type: 'tool', name: 'ls' });
  agent.set({ turn: 'waiting', stalled: true, dialog: { id: 'd', text: 'rm x', choices: ['Yes'] } });

  await expect.poll(() => texts().join()).toContain('Step 399.');
  expect(texts().slice(0, 3).join()).toMatch(/waiting for an answer.*stalled/s);
  expect(
    texts()
      .join()
      .match(/too long for Slack/g),
  ).toHaveLength(1);
  expect(texts().length).toBeLessThan(14);
});

test('the outbox loses nothing, keeps the order within a kind, and leaves a post that is under way alone', () => {
  const kind = fc.constantFrom('reply', 'notice', 'tool', 'dialog');
  fc.assert(
    fc.property(fc.array(fc.tuple(kind, fc.nat(2000)), { maxLength: 30 }), (steps) => {
      const tried: Post = { id: 'first', kind: 'reply', text: '', tried: true };
      const posts = steps.map(([name, length], index): Post => {
        const isDialog = name === 'dialog';
        return {
          id: `${index}`,
          kind: isDialog ? 'reply' : name,
          isDialog,
          text: `${name}${index}`.padEnd(length),
        };
      });
      const outbox = posts.reduce(enqueue, [tried]);
      const wordsOf = (list: readonly Post[], name: string): string[] =>
        list.flatMap(({ text }) => text.match(new RegExp(`${name}\\d+`, 'g')) ?? []);
      for (const [name] of steps) expect(wordsOf(outbox, name)).toEqual(wordsOf(posts, name));
      expect(outbox[0]).toBe(tried);
      expect(outbox.every(({ text }) => text.length <= 2900)).toBe(true);
    }),
    { seed: 1 },
  );
});
