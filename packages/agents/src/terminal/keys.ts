// Which keys an agent takes, once the user's key bindings are applied.
import type { ScreenDriver } from './screen.js';

export type KeyAction = 'submit' | 'steer' | 'interrupt' | 'clear' | 'setDraftAside';

/** What a file of the user's leaves bound to one action. */
export interface Binding {
  readonly file: string;
  /** The action's name in that file. */
  readonly setting: string;
  /** Alternatives, as the agent writes them: `ctrl+enter`, `ctrl-j`, or a sequence such as `ctrl+x s`. */
  readonly keys: readonly string[];
}

export type BindingsReader = (configFolder: string) => Partial<Record<KeyAction, Binding>>;

/** The keys to press one after another, in tmux's names, or a clause that names the setting that leaves none. */
export type Press =
  | { readonly keys: readonly string[]; readonly problem?: undefined }
  | { readonly problem: string; readonly keys?: undefined };

const PURPOSES: Record<KeyAction, string> = {
  submit: 'submit a prompt',
  steer: 'steer a turn',
  interrupt: 'end a turn',
  clear: 'empty the input box',
  setDraftAside: 'set a draft aside',
};
const NAMED_KEYS = new Map([
  ['enter', 'Enter'],
  ['return', 'Enter'],
  ['tab', 'Tab'],
  ['esc', 'Escape'],
  ['escape', 'Escape'],
]);
const MODIFIERS = new Map([
  ['ctrl', 'C-'],
  ['control', 'C-'],
  ['alt', 'M-'],
  ['meta', 'M-'],
  ['opt', 'M-'],
  ['option', 'M-'],
  ['shift', 'S-'],
]);
// A terminal sends Ctrl with H, I or M as Backspace, Tab and Enter.
const PRESSABLE = /^((C-)?(M-)?(S-)?Enter|Tab|Escape|F([1-9]|1[0-2])|C-[a-gj-ln-z]|(M-)?[a-z\d])$/;

/** It reads the user's files anew, since some agents follow a change to them while they run. */
export async function findKeys(
  screen: ScreenDriver,
  configFolder: string,
): Promise<Record<KeyAction, Press>> {
  const bindings = configFolder ? (await screen.loadBindingsReader?.())?.(configFolder) : undefined;
  const choose = (action: KeyAction, usual: string): Press => {
    const binding = bindings?.[action];
    if (!binding) return { keys: [usual] };
    const usable = binding.keys.map(toSequence).filter((keys) => keys !== undefined);
    const keys = usable.find((sequence) => sequence.join() === usual) ?? usable[0];
    if (keys) return { keys };
    const left =
      binding.keys.length > 0 ? `only ${binding.keys.join(' or ')}, which tmux cannot press` : 'no key';
    return { problem: `to ${PURPOSES[action]}, "${binding.setting}" in ${binding.file} has ${left}` };
  };
  return {
    submit: choose('submit', screen.keys.submit),
    steer: choose('steer', screen.keys.steer),
    interrupt: choose('interrupt', 'Escape'),
    clear: choose('clear', 'C-c'),
    setDraftAside: choose('setDraftAside', screen.keys.setDraftAside),
  };
}

function toSequence(written: string): string[] | undefined {
  const keys = written.trim().toLowerCase().split(/\s+/).map(toKey);
  return keys.every((key) => PRESSABLE.test(key)) ? keys : undefined;
}

function toKey(written: string): string {
  const parts = written.split(/[+-]/);
  const name = parts.pop() ?? '';
  const modifiers = parts.map((part) => MODIFIERS.get(part) ?? '?').sort();
  return modifiers.join('') + (NAMED_KEYS.get(name) ?? name.replace(/^f(?=\d)/, 'F'));
}
