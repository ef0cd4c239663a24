import { USUAL_KEYS, type ScreenDriver } from '../../terminal/screen.js';

export const codexScreen: ScreenDriver = {
  attaches: { images: 'paste' },
  box: /^› ?(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$/dgm,
  approvals: [{ label: /^Yes, (proceed|just this once|implement this plan)( \(y\)| {2}.*)?$/ }],
  // It reads a paste as a shell would, and so keeps only the image where the rest looks like a comment.
  dropsWords: /^(?=[^]*(^|\s)#)(?=[^]*\.(png|jpe?g|gif|webp)\b)/i,
  // Tab approves nothing if a dialog appears.
  blocked: /^• Blocked by hook$(?<words>(?:\n {2}.*)*)/gm,
  keys: { ...USUAL_KEYS, submit: 'Tab' },
  loadBindingsReader: async () => (await import('./keys.js')).readBindings,
};
