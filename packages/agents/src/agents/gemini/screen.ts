import { USUAL_KEYS, type ScreenDriver } from '../../terminal/screen.js';

export const geminiScreen: ScreenDriver = {
  attaches: { files: 'mention', images: 'mention' },
  // In vim mode the footer's labels are indented too, above a row that begins with the mode.
  box: /^───+\n(?:.*\n){1,4}? [>*](?: |$)(?<text>.*(?:\n+(?! {9}.*\n \[[A-Z]+\]) {3}.*)*)/dgm,
  cursorStrays: true,
  placeholder: /^ {2}(Type your message|Press '\w+' for \w+ mode)/,
  approvals: [{ label: /^(Allow once|Yes, manually accept edits)$/ }],
  noticeKey: /^ Enter to (?<choice>submit) · Tab\/Shift\+Tab to edit answers/,
  forms: {
    question: /\n Answer Questions\n.*Esc to cancel\n╰─+╯$/s,
    emptyField: /^Enter a custom value$/,
    submitRow: /^Done$/,
  },
  working: /^✦ {2}Working|^ [^\w\s>].*\(esc to cancel, \d/mu,
  compact: '/compress',
  keys: USUAL_KEYS,
  loadBindingsReader: async () => (await import('./keys.js')).readBindings,
};
