import { createCatalog } from '@slipway/agents';
import { expect, test } from 'vitest';
import { findChoice, matchChoice } from '../src/choices.js';
import type { ScreenDialog } from '../src/screen/dialog.js';
import { judgeScreen } from '../src/screen/judge.js';
import { readRecordings } from './recordings.js';

function dialogOf(agent: string, name: string, change = (text: string): string => text): ScreenDialog {
  const { title, cursor, lines } = readRecordings(agent)[name]!;
  const driver = createCatalog().get(agent).screen;
  const screen = { text: change(lines.join('\n')), cursor };
  const status = driver?.working ? undefined : 'waiting';
  return judgeScreen({ screen, title, driver, status, wasReady: true, ageMs: 60_000, quietMs: 3000 }).dialog!;
}

function pick(word: string, { choices, allowing }: ScreenDialog): string | undefined {
  return choices[matchChoice(word, choices, allowing)];
}

test.for([
  ['claude', 'permission', 'Yes'],
  ['claude', 'edit', 'Yes'],
  ['claude', 'covered', 'Yes'],
  ['claude', 'plan', 'Yes, manually approve edits'],
  ['claude', 'offer', undefined],
  ['claude', 'trust', undefined],
  ['claude', 'hidden', undefined],
  ['codex', 'permission', 'Yes, proceed (y)'],
  ['codex', 'edit', 'Yes, proceed (y)'],
  ['codex', 'plan', expect.stringMatching(/^Yes, implement this plan/)],
  ['codex', 'trust', undefined],
  ['gemini', 'permission', 'Allow once'],
  ['gemini', 'edit', 'Allow once'],
  ['gemini', 'plan', 'Yes, manually accept edits'],
  ['gemini', 'trust', undefined],
  ['qwen', 'permission', 'Yes, allow once'],
  ['qwen', 'edit', 'Yes, allow once'],
  ['qwen', 'plan', 'Yes, and manually approve edits'],
  ['copilot', 'permission', 'Yes'],
  ['copilot', 'edit', 'Yes'],
  ['copilot', 'path', 'Yes'],
  ['copilot', 'plan', expect.stringMatching(/^Accept plan and continue in Interactive/)],
  ['copilot', 'trust', undefined],
  ['opencode', 'permission', 'Allow once'],
  ['opencode', 'edit', 'Allow once'],
  ['opencode', 'plan', undefined],
] as const)("at %s's %s dialog, allow picks %s", ([agent, name, label]) => {
  const dialog = dialogOf(agent, name);
  expect([dialog.choices.length > 0, pick('allow', dialog)]).toEqual([true, label]);
  // There is a way to deny it.
  if (name !== 'hidden') expect(pick('deny', dialog) ?? dialog.offers.escape).toBeTruthy();
});

test.for([
  ['claude', 'plan', 'yes', 'Yes, manually approve edits'],
  ['claude', 'plan', 'use', undefined],
  ['claude', 'plan', 'auto mode', 'Yes, and use auto mode'],
  ['claude', 'offer', 'y', undefined],
  ['claude', 'offer', 'yes,', undefined],
  ['claude', 'offer', 'no', 'No, keep manual mode'],
  ['claude', 'trust', 'trust', 'Yes, I trust this folder'],
  ['claude', 'permission', 'project', undefined],
  ['codex', 'permission', 'ask', undefined],
  ['codex', 'permission', 'touch', undefined],
  ['codex', 'trust', 'continue', undefined],
  ['gemini', 'plan', 'accept edits', undefined],
  ['gemini', 'permission', 'this', undefined],
  ['gemini', 'permission', 'session', 'Allow for this session'],
  ['opencode', 'permission', 'al', undefined],
  ['opencode', 'permission', '2', 'Allow always'],
  ['opencode', 'permission', '', undefined],
] as const)('at %s\'s %s dialog, "%s" picks %s', ([agent, name, word, label]) => {
  expect(pick(word, dialogOf(agent, name))).toBe(label);
});

test('a plain Yes under an unknown question is not known to be for one request', () => {
  const reworded = (text: string): string => text.replace('to create c.txt', 'to use this API key');
  const { choices, allowing } = dialogOf('claude', 'edit', reworded);
  expect(() => findChoice('allow', choices, '', allowing)).toThrow('No choice is known');
});

test("a dialog above a draft is read without the draft, and a request's text cannot pose as that", () => {
  const { text, box } = dialogOf('claude', 'covered');
  expect([text.includes('touch made'), text.includes('my draft'), box?.text]).toEqual([
    true,
    false,
    'my draft',
  ]);
  const posing = (screen: string): string =>
    screen.replace(/.*Run it.*/, ' Send or clear your message to answer');
  expect(dialogOf('claude', 'permission', posing).text).toContain('touch made');
});
