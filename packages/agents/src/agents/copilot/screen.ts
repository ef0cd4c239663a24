import { USUAL_KEYS, WORD_JOINER, type ScreenDriver } from '../../terminal/screen.js';

export const copilotScreen: ScreenDriver = {
  attaches: { files: 'mention', images: 'mention' },
  box: /^───.*\n❯ ?(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$/dgm,
  working: /─\n ?(-- [A-Z ]+ -- · )?[◉◎○●∙] .*\besc\b/,
  dialogEnd: /^│ .*\benter to select · esc to cancel +│$/,
  approvals: [
    {
      label: /^Yes$/,
      question:
        /^Do you want to (run this command|use this tool|allow this|(create|edit|update|delete) .*)\??$/,
    },
    { label: /^Accept plan and continue in Interactive execution mode \(Manual Approval\b/ },
  ],
  forms: { question: /ctrl\+d decline · esc cancel\n─+$/ },
  keys: USUAL_KEYS,
  normalMode: /^ ?-- NORMAL --/,
  escapes: 2,
  beforeBang: WORD_JOINER,
};
