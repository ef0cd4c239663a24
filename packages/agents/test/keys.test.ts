import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createCatalog, findKeys } from '../src/index.js';

async function keysOf(agent: string, file: string, text: string) {
  const home = scratch();
  home.write(file, text);
  const found = await findKeys(createCatalog().get(agent).screen!, home.home);
  return Object.fromEntries(
    Object.entries(found).map(([action, { keys, problem }]) => [action, keys?.join(' ') ?? problem]),
  );
}

const chat = (bindings: object): string => JSON.stringify({ bindings: [{ context: 'Chat', bindings }] });

test.for([
  ['claude', 'keybindings.json', chat({ 'ctrl+y': 'chat:submit' }), { submit: 'Enter' }],
  [
    'claude',
    'keybindings.json',
    chat({ Return: null, 'cmd+enter': 'chat:submit', 'ctrl+x s': 'chat:submit' }),
    { submit: 'C-x s', interrupt: 'Escape' },
  ],
  ['claude', 'keybindings.json', '{"bindings": [', { submit: 'Enter' }],
  ['codex', 'config.toml', 'tui.keymap.global.submit = "alt-enter"', { submit: 'Tab', steer: 'M-Enter' }],
  ['codex', 'config.toml', 'tui.keymap.composer.queue = []', { submit: 'Enter' }],
  [
    'gemini',
    'keybindings.json',
    '[// mine\n{"command":"-input.submit","key":"enter"},{"command":"input.submit","keys":["shift+ctrl+enter"]}]',
    { submit: 'C-S-Enter', clear: 'C-c' },
  ],
  [
    'opencode',
    'tui.jsonc',
    '{"keybinds":{"leader":"ctrl+a","input_submit":"super+return,<leader>s","input_clear":"none"}}',
    { submit: 'C-a s', clear: expect.stringMatching(/"input_clear" in .*tui.jsonc has no key/) },
  ],
  [
    'pi',
    'keybindings.json',
    '{"tui.input.submit":"super+enter","app.interrupt":["f12"]}',
    { submit: expect.stringContaining('only super+enter, which tmux cannot press'), interrupt: 'F12' },
  ],
] as const)("the user's keys for %s in %s: %s", async ([agent, file, text, keys]) => {
  expect(await keysOf(agent, file, text)).toMatchObject(keys);
});
