import type { Scratch } from '../scratch.js';

/** The file in the home to which each hook adds a line. */
export const HOOK_LOG = 'hooks.log';

/**
 * Adds to an `agentHome` what people have, as far as each agent offers it: hooks that pass and print, a status line, a
 * theme, vim mode, and key bindings by which Enter is a new line and Escape ends no turn.
 */
export function liveIn(home: Scratch): void {
  const write = (file: string, data: object): void => void home.write(file, JSON.stringify(data));
  const add = (file: string, data: object): void => write(file, { ...JSON.parse(home.read(file)), ...data });
  const log = home.path(HOOK_LOG);
  const command = `echo ran >> ${log}; echo 'a hook prints' >&2; echo '{"systemMessage":"a hook says hello"}'`;
  const hooksAt = (...events: string[]) =>
    Object.fromEntries(events.map((event) => [event, [{ hooks: [{ type: 'command', command }] }]]));
  const hooks = hooksAt('SessionStart', 'UserPromptSubmit', 'PreToolUse', 'Stop');
  const statusLine = { type: 'command', command: String.raw`printf '❯ main | 3%% used\n> 1. second row'` };

  write('.claude/settings.json', { hooks, statusLine, editorMode: 'vim', theme: 'light-ansi' });
  write('.claude/keybindings.json', {
    bindings: [
      {
        context: 'Chat',
        bindings: {
          enter: 'chat:newline',
          'ctrl+enter': 'chat:submit',
          escape: null,
          'ctrl+q': 'chat:cancel',
          'ctrl+s': null,
          'ctrl+x s': 'chat:stash',
        },
      },
    ],
  });

  // Its hooks run only after a review in its own interface, and `notify` needs none.
  home.write(
    '.codex/config.toml',
    `notify = ${JSON.stringify(['sh', '-c', command])}\n${home.read('.codex/config.toml')}
[tui]\nvim_mode_default = true\ntheme = "github"\nstatus_line = ["current-dir", "model-name"]\nterminal_title = ["project"]
[tui.keymap.composer]\nsubmit = "ctrl-enter"\nqueue = []
[tui.keymap.editor]\ninsert_newline = "enter"
[tui.keymap.chat]\ninterrupt_turn = "f12"\n`,
  );

  add('.gemini/settings.json', {
    hooks: hooksAt('SessionStart', 'BeforeAgent', 'BeforeTool', 'AfterAgent'),
    general: { vimMode: true },
    ui: { theme: 'GitHub', footer: { hideSandboxStatus: true } },
  });
  write('.gemini/keybindings.json', [
    { command: '-input.submit', key: 'enter' },
    { command: '-input.newline', key: 'ctrl+enter' },
    { command: 'input.newline', key: 'enter' },
    { command: 'input.submit', key: 'ctrl+enter' },
  ]);

  write('.config/opencode/tui.json', {
    theme: 'gruvbox',
    keybinds: { input_submit: 'ctrl+return', input_newline: 'return', session_interrupt: 'f12' },
  });

  write('.copilot/settings.json', { theme: 'light', editorMode: 'vim', statusLine });
  write('.copilot/hooks/own.json', {
    version: 1,
    hooks: Object.fromEntries(
      ['sessionStart', 'userPromptSubmitted', 'preToolUse', 'agentStop'].map((event) => [
        event,
        [{ type: 'command', bash: command }],
      ]),
    ),
  });

  add('.qwen/settings.json', { hooks, general: { vimMode: true }, ui: { theme: 'GitHub', statusLine } });

  write('.pi/agent/settings.json', { theme: 'light', editorPaddingX: 2 });
  write('.pi/agent/keybindings.json', {
    'tui.input.submit': 'ctrl+enter',
    'tui.input.newLine': 'enter',
    'app.interrupt': ['ctrl+q'],
    'app.clear': 'alt+c',
  });
  home.write(
    '.pi/agent/extensions/own.js',
    `import { appendFileSync } from 'node:fs';
export default (pi) => pi.on('agent_start', (_event, { ui }) => {
  appendFileSync(${JSON.stringify(log)}, 'ran\\n');
  ui.setStatus('own', 'main | 3% used');
});\n`,
  );
}
