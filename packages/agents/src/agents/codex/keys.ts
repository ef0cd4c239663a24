import { at } from '../../choices.js';
import { readBindingsFile, toBinding } from '../../terminal/bindings-file.js';
import type { Binding, BindingsReader } from '../../terminal/keys.js';

export const readBindings: BindingsReader = (configFolder) => {
  const file = `${configFolder}/config.toml`;
  const keymap = at(readBindingsFile(file), 'tui', 'keymap');
  const find = (context: string, action: string): Binding | undefined =>
    toBinding(file, `tui.keymap.${context}.${action}`, at(keymap, context, action));
  const steer = find('composer', 'submit') ?? find('global', 'submit');
  const queue = find('composer', 'queue') ?? find('global', 'queue');
  return {
    // Between turns, the key that queues and the one that steers both submit.
    submit: queue && { ...queue, keys: [...queue.keys, ...(steer?.keys ?? ['enter'])] },
    steer,
    interrupt: find('chat', 'interrupt_turn'),
  };
};
