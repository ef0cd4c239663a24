import { USUAL_KEYS, type ScreenDriver } from '../../terminal/screen.js';

export const claudeScreen: ScreenDriver = {
  attaches: { files: 'mention', images: 'mention' },
  box: /^───.*\n❯\s?(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$(?!\n.*enter to return)/dgm,
  otherView: /\bclaude agents\s*$/,
  approvals: [
    {
      label: /^Yes$/,
      question:
        /^Do you want to (proceed|make this edit to .*|(create|overwrite) .*|allow Claude to fetch this content)\?$/,
    },
    { label: /^Yes, manually approve edits$/ },
  ],
  noticeKey: /^\s*enter to (?<choice>stay in auto mode) ·/,
  forms: {
    // By its heading, or where that is off the screen by its last row.
    question:
      /(^|\n)─+\n {2}Ask( · | {2})(?![^]*\n─)|\d\. (\[ \] )?Type something else(\n(?!─).*){0,3}$|↑\/↓ to navigate · .*ctrl\+g to edit.*$/,
    feedback: /\n +shift\+tab to approve with this feedback(\n[^\n─]*){1,3}$/,
    emptyField: /^(Type something else|Tell Claude what to change)$/,
    submitRow: /^(Next|Submit)$/,
  },
  stash: {
    full: /\bdraft stashed\b/,
    dialogWaits: /^\s*Send or clear your message to answer\b/,
    dialogHidden: /\bIt shows once you send or clear\b/,
  },
  limit: {
    menuChoice: /^((Stop and wait|Wait) for limit to reset|Wait here, then continue automatically)\b/,
    countdown: /^\s+Continuing (automatically|shortly)\b.* esc to cancel\b/,
  },
  keys: { ...USUAL_KEYS, setDraftAside: 'C-s' },
  loadBindingsReader: async () => (await import('./keys.js')).readBindings,
};
