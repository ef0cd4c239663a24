import { USUAL_KEYS, type ScreenDriver } from '../../terminal/screen.js';

export const opencodeScreen: ScreenDriver = {
  attaches: { images: 'paste' },
  box: /(?<!^ *┃[^┃\n]*\n)^(?<indent> *)┃(?: {3}.*)?\n\k<indent>┃ {0,2}(?<text>.*(?:\n\k<indent>┃.*)*?)\n\k<indent>┃.*\n\k<indent>┃ {2}(?!Shell\b)\S.*\n(?<edge>\k<indent>╹▀*)/dgm,
  placeholder: /^Ask anything/,
  turnFooter: /^ *▣ /,
  commandMenu: true,
  working: /╹.*\n.*\besc (again to )?interrupt/,
  dialogTop: /┃ +△ /,
  buttons: /Allow once( {2,}Allow always)? {2,}Reject|Confirm {2,}Cancel/,
  numberKeys: /select {2}enter submit {2}esc dismiss/,
  noticeKey: /⇆ tab {2}enter (?<choice>submit) {2}esc dismiss/,
  forms: {
    question: /↑↓ select {2}enter \w+ {2}esc dismiss.*(\n.*)?$/,
    emptyField: /^Type your own answer$/,
    submitKey: 'Tab',
    byNumber: true,
  },
  approvals: [{ label: /^Allow once$/ }],
  keys: USUAL_KEYS,
  loadBindingsReader: async () => (await import('./keys.js')).readBindings,
  configFolder: (env) => `${env.XDG_CONFIG_HOME || `${env.HOME}/.config`}/opencode`,
  escapes: 2,
};
