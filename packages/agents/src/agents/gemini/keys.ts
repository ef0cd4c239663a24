import { at, textAt } from '../../choices.js';
import { readBindingsFile, toBinding } from '../../terminal/bindings-file.js';
import type { Binding, BindingsReader } from '../../terminal/keys.js';

/** Each entry of its file adds keys to a command, or takes them away if a `-` leads the command's name. */
export const readBindings: BindingsReader = (configFolder) => {
  const file = `${configFolder}/keybindings.json`;
  const entries = readBindingsFile(file);
  if (!Array.isArray(entries)) return {};
  const bindingOf = (setting: string, usual: string): Binding => {
    let keys = [usual];
    for (const entry of entries) {
      const named = [at(entry, 'key'), at(entry, 'keys')]
        .flatMap((value) => toBinding(file, setting, value)?.keys ?? [])
        .map((key) => key.toLowerCase());
      const command = textAt(entry, 'command');
      if (command === setting) keys = [...keys, ...named];
      if (command === `-${setting}`) keys = keys.filter((key) => !named.includes(key));
    }
    return { file, setting, keys };
  };
  const submit = bindingOf('input.submit', 'enter');
  return { submit, steer: submit, clear: bindingOf('edit.clear', 'ctrl+c') };
};
