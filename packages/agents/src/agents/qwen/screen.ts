import { USUAL_KEYS, type ScreenDriver } from '../../terminal/screen.js';

export const qwenScreen: ScreenDriver = {
  attaches: { files: 'mention', images: 'mention' },
  box: /^───.*\n[>*](?: |$)(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$/dgm,
  cursorStrays: true,
  placeholder: /^ {2}\S/,
  working: /^◐|^ {2}[^\w\s>◆].*\(\d.* · esc to cancel\)/mu,
  dialogTop: /^ {2}\? /,
  // "Yes, restore previous mode" can be a mode that never asks.
  approvals: [{ label: /^Yes, (allow once|and manually approve edits)$/ }],
  forms: {
    question: /(^|\n) {2}\? AskUserQuestion .*↑\/↓: Navigate[^\n]*(\n[^\n─]*){0,2}$/s,
    emptyField: /^(> +)?Type something\.\.\.$/,
    textSkipsNext: true,
  },
  loading: /^ *\S Initializing\.\.\.$/m,
  // A paste of nothing but images' paths is attached outside the box, which stays empty.
  dropsWords: /^\s*["'@]?[~./][^]*\.(png|jpe?g|gif|webp|bmp)["']?\s*$/i,
  escapeClears: true,
  compact: '/compress',
  blocked:
    /^ *✕ UserPromptSubmit operation blocked by hook:$(?<words>[^]*?)^ *Original prompt:.*(?:\n(?! *> ).*\S.*)*/gm,
  keys: USUAL_KEYS,
};
