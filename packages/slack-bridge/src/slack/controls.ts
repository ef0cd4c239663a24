// A dialog's buttons, tick boxes and text field. Each carries a word and the dialog's id, so a late answer can be refused.
import * as z from 'zod/mini';
import type { Post } from '../status/types.js';

/** The word of the button that submits the ticked boxes. */
export const TICKED = 'ticked';
// Slack's limit for one group of tick boxes.
const MOST_TICKS = 10;

const text = z.string();
const ticks = z.object({ selected_options: z.nullish(z.array(z.object({ value: text }))) });
// A tick has no `value`, and so is no answer by itself.
const click = z.object({
  type: z.literal('block_actions'),
  user: z.object({ id: text }),
  channel: z.object({ id: text }),
  actions: z.array(z.object({ type: z.optional(text), action_id: z.optional(text), value: text })),
  state: z.optional(z.object({ values: z.record(text, z.record(text, ticks)) })),
});

const plain = (label: string): object => ({ type: 'plain_text', text: label });

export function toBlocks(controls: NonNullable<Post['buttons']>): object[] {
  const options = controls
    .filter(({ as }) => as === 'tick')
    .map(({ label, value }) => ({ text: plain(label), value }));
  const groups = Array.from({ length: Math.ceil(options.length / MOST_TICKS) }, (_, index) => ({
    type: 'checkboxes',
    action_id: `ticks-${index}`,
    options: options.slice(index * MOST_TICKS, (index + 1) * MOST_TICKS),
  }));
  const buttons = controls
    .filter(({ as }) => !as)
    .map(({ label, value }, index) => ({
      type: 'button',
      action_id: `choice-${index}`,
      text: plain(label),
      value,
    }));
  const fields = controls
    .filter(({ as }) => as === 'field')
    .map(({ label, value }) => ({
      type: 'input',
      dispatch_action: true,
      label: plain(label),
      element: { type: 'plain_text_input', action_id: value },
    }));
  const rows = [groups, buttons].filter((elements) => elements.length > 0);
  return [...rows.map((elements) => ({ type: 'actions', elements })), ...fields];
}

export function readClick(
  body: unknown,
):
  | { channel: string; answer: { user: string; dialogId: string; choice: string; text?: string } }
  | undefined {
  const { data } = click.safeParse(body);
  const action = data?.actions[0];
  if (!data || !action) return undefined;
  const isText = action.type === 'plain_text_input';
  const [word = '', ...dialogId] = ((isText ? action.action_id : action.value) ?? '').split(' ');
  const ticked = Object.values(data.state?.values ?? {})
    .flatMap((block) => Object.values(block))
    .flatMap((element) => element.selected_options ?? [])
    .map(({ value }) => value.split(' ')[0]);
  return {
    channel: data.channel.id,
    answer: {
      user: data.user.id,
      dialogId: dialogId.join(' '),
      choice: word === TICKED ? ticked.join() : word,
      ...(isText && { text: action.value }),
    },
  };
}
