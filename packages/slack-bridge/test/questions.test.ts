import { expect, test } from 'vitest';
import { setUp } from './setup.js';

test('a question gets tick boxes and a text field, and a tick alone answers nothing', async () => {
  const { slack, agent } = await setUp();
  const dialog = {
    text: 'Which?',
    choices: ['Apple', 'Pear', 'Plum'],
    accepts: ['choice', 'choices', 'text'],
  } as const;
  const act = (action: object, ...ticked: string[]): void =>
    slack.push('interactive', {
      type: 'block_actions',
      user: { id: 'U1' },
      channel: { id: 'C1' },
      actions: [action],
      state: {
        values: {
          a: { ticks: { selected_options: ticked.map((value) => ({ value })) } },
          b: { field: { value: null } },
        },
      },
    });

  agent.set({ turn: 'waiting', dialog: { ...dialog, id: 'd1' } });
  await expect
    .poll(() => slack.messages[0]?.blocks?.slice(1))
    .toMatchObject([
      {
        elements: [
          { type: 'checkboxes', options: [{ value: '1 d1' }, { value: '2 d1' }, { value: '3 d1' }] },
        ],
      },
      { elements: [{ value: 'ticked d1' }, { value: 'esc d1' }] },
      { type: 'input', dispatch_action: true, element: { action_id: 'text d1' } },
    ]);
  act({ type: 'checkboxes' }, '1 d1');
  act({ value: 'ticked d1' });
  act({ value: 'ticked d1' }, '1 d1', '3 d1');
  await expect.poll(() => slack.shown()).toContain('name-U1 chose “Apple, Plum”.');
  expect(slack.ephemeral).toEqual([{ user: 'U1', text: expect.stringContaining('Nothing is ticked') }]);

  agent.set({ turn: 'waiting', dialog: { ...dialog, id: 'd2' } });
  act({ type: 'plain_text_input', action_id: 'text d2', value: '1,2' });
  await expect.poll(() => slack.shown()).toContain('name-U1 answered “1,2”.');
});
