import { at, textAt } from '../../choices.js';
import { readBindingsFile } from '../../terminal/bindings-file.js';
import type { Binding, BindingsReader } from '../../terminal/keys.js';

/** A value lists keys with commas, and `<leader>` stands for a key that is pressed first. */
export const readBindings: BindingsReader = (configFolder) => {
  const files = ['tui.jsonc', 'tui.json'].map((name) => {
    const file = `${configFolder}/${name}`;
    return { file, keybinds: at(readBindingsFile(file), 'keybinds') };
  });
  const leader = files.map(({ keybinds }) => textAt(keybinds, 'leader')).find(Boolean) ?? 'ctrl+x';
  const find = (setting: string): Binding | undefined => {
    const found = files.find(({ keybinds }) => at(keybinds, setting) !== undefined);
    if (!found) return undefined;
    const keys = [at(found.keybinds, setting)]
      .flat()
      .flatMap((value) => (typeof value === 'string' ? value : textAt(value, 'key'))?.split(',') ?? [])
      .filter((key) => key !== 'none')
      .map((key) => key.replace('<leader>', `${leader.split(',', 1).join()} `));
    return { file: found.file, setting, keys };
  };
  const submit = find('input_submit');
  return { submit, steer: submit, interrupt: find('session_interrupt'), clear: find('input_clear') };
};
