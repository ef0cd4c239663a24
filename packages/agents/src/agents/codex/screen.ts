import { USUAL_KEYS, type ScreenDriver } from '../../terminal/screen.js';

export const codexScreen: ScreenDriver = {
  box: /^› ?(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$/dgm,
  approvals: [{ label: /^Yes, (proceed|just this once|implement this plan)( \(y\)| {2}.*)?$/ }],
  // Tab approves nothing if a dialog appears.
  blocked: /^• Blocked by hook$(?<words>(?:\n {2}.*)*)/gm,
  keys: { ...USUAL_KEYS, submit: 'Tab' },
};
