import { at } from '../../choices.js';
import { readBindingsFile, toBinding } from '../../terminal/bindings-file.js';
import type { Binding, BindingsReader } from '../../terminal/keys.js';

export const readBindings: BindingsReader = (configFolder) => {
  const file = `${configFolder}/keybindings.json`;
  const data = readBindingsFile(file);
  const find = (setting: string): Binding | undefined => toBinding(file, setting, at(data, setting));
  const submit = find('tui.input.submit');
  return { submit, steer: submit, interrupt: find('app.interrupt'), clear: find('app.clear') };
};
