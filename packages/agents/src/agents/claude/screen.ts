import { USUAL_KEYS, type ScreenDriver } from '../../terminal/screen.js';

export const claudeScreen: ScreenDriver = {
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
  stash: {
    full: /\bdraft stashed\b/,
    dialogWaits: /^\s*Send or clear your message to answer\b/,
    dialogHidden: /\bIt shows once you send or clear\b/,
  },
  keys: { ...USUAL_KEYS, setDraftAside: 'C-s' },
};
