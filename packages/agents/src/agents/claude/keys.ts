import { at, tableOf } from '../../choices.js';
import { readBindingsFile } from '../../terminal/bindings-file.js';
import type { Binding, BindingsReader } from '../../terminal/keys.js';

const USUAL = { enter: 'chat:submit', escape: 'chat:cancel', 'ctrl+s': 'chat:stash' };

/** Its file maps keys to actions, over the usual ones. Ctrl-C cannot be moved. */
export const readBindings: BindingsReader = (configFolder) => {
  const file = `${configFolder}/keybindings.json`;
  const blocks = at(readBindingsFile(file), 'bindings');
  if (!Array.isArray(blocks)) return {};
  const own = blocks
    .filter((block) => at(block, 'context') === 'Chat')
    .flatMap((block) => Object.entries(tableOf(at(block, 'bindings'))))
    .map(([key, action]) => [spell(key), action] as const);
  const actions = [...new Map<string, unknown>([...Object.entries(USUAL), ...own])];
  const bindingOf = (setting: string): Binding => ({
    file,
    setting,
    keys: actions.filter(([, action]) => action === setting).map(([key]) => key),
  });
  const submit = bindingOf('chat:submit');
  return {
    submit,
    steer: submit,
    interrupt: bindingOf('chat:cancel'),
    setDraftAside: bindingOf('chat:stash'),
  };
};

const spell = (key: string): string =>
  key
    .toLowerCase()
    .replace(/\breturn\b/, 'enter')
    .replace(/\besc\b/, 'escape')
    .replace(/\bcontrol\b/, 'ctrl');
