import { USUAL_KEYS, WORD_JOINER, type ScreenDriver } from '../../terminal/screen.js';

export const piScreen: ScreenDriver = {
  // Its menus stand between the same two rules, and begin with an empty row.
  box: /^──.*─\n(?<text>|.+(?:\n(?!──).*)*?)\n──.*─$/dgm,
  working: /^── [⠀-⣿] |^ [⠀-⣿] .*\(escape to cancel\)/m,
  keys: USUAL_KEYS,
  loadBindingsReader: async () => (await import('./keys.js')).readBindings,
  beforeBang: WORD_JOINER,
};
