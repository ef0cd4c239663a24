import { createCatalog } from '@slipway/agents';
import type { Screen } from '@slipway/tmux';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasText, holdsPrompt } from '../src/screen/box.js';
import { readDialog, showsDialog } from '../src/screen/dialog.js';
import { judgeScreen, type Evidence, type Verdict } from '../src/screen/judge.js';
import { readRecordings } from './recordings.js';

const RULE = '─'.repeat(40);
const screenOf = (lines: readonly string[], cursor = { x: 2, y: 1 }): Screen => ({
  text: lines.join('\n'),
  cursor,
});
const SETTLED = { wasReady: true, ageMs: 60_000, quietMs: 3000 };

describe.for(createCatalog().agents.filter(({ screen }) => screen))('$id', ({ id, screen: driver }) => {
  const recordings = readRecordings(id);
  // Not every agent has every screen.
  const recorded = (...names: string[]): string[] => names.filter((name) => recordings[name]);
  function judge(name: string, status: Evidence['status'], more?: Partial<Evidence>): Verdict {
    const { title, cursor, lines } = recordings[name]!;
    return judgeScreen({
      ...SETTLED,
      screen: screenOf(lines, cursor),
      title,
      driver,
      status: driver?.working ? undefined : status,
      ...more,
    });
  }

  test('its box is empty, holds a prompt, or waits for a turn', () => {
    expect([judge('empty', 'idle'), judge('working', 'working')]).toMatchObject([
      { turn: 'idle', box: { text: '' } },
      { turn: 'working', box: { text: '' } },
    ]);
    const { box } = judge('typed', 'idle');
    expect(
      ['#hold7 first row\nsecond 行 ', 'second 行', 'another'].map((text) => holdsPrompt(box!, text)),
    ).toEqual([true, false, false]);
  });

  test('a collapsed paste is a draft', () => {
    expect(hasText(judge('pasted', 'idle').box)).toBe(true);
  });

  test('another view is no box, and has no choices to approve', () => {
    for (const name of recorded('other view', 'panel')) {
      const { turn, box, dialog } = judge(name, 'idle');
      expect([turn, box, dialog?.choices]).toEqual(['waiting', undefined, []]);
    }
  });

  test.for(recorded('permission'))('its %s dialog has the command and its choices', (name) => {
    const { box, dialog } = judge(name, 'waiting');
    expect([box, dialog]).toMatchObject([
      undefined,
      { text: expect.stringContaining('touch made'), selected: 0 },
    ]);
    expect([dialog?.choices[0], dialog?.choices.at(-1)]).toEqual([
      expect.stringMatching(/^(Yes|Allow once)/),
      expect.stringMatching(/^(No|Reject)/),
    ]);
  });

  test.for(recorded('trust'))('its %s dialog is waited at from the first moment', (name) => {
    expect(judge(name, undefined, { wasReady: false, ageMs: 0, quietMs: 0 })).toMatchObject({
      state: 'starting',
      turn: 'waiting',
    });
  });

  test('no jumble of its lines gives both a box and a dialog, or loses a screen in silence', () => {
    const line = fc.constantFrom(...Object.values(recordings).flatMap(({ lines }) => lines));
    fc.assert(
      fc.property(fc.array(line, { maxLength: 30, size: 'max' }), fc.nat(30), (lines, y) => {
        const { box, dialog, turn } = judge('empty', 'idle', {
          screen: screenOf(['Some text', ...lines], { x: 2, y }),
        });
        expect([box === undefined, turn === 'waiting']).toEqual([dialog !== undefined, dialog !== undefined]);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

test('before a dialog is drawn, an earlier prompt is not offered as its choices', () => {
  const screen = screenOf(['❯ 1. one', '  2. two', RULE, '❯', RULE], { x: 2, y: 3 });
  const driver = createCatalog().get('claude').screen;
  expect(judgeScreen({ ...SETTLED, screen, title: '', driver, status: 'waiting' })).toMatchObject({
    isUnsure: true,
    dialog: { choices: [] },
  });
});

test.for([
  [
    [RULE, ' Trust?', ' ❯ No, exit', '   Yes, trust', ' enter to confirm · esc to cancel'],
    ['No, exit', 'Yes, trust'],
    0,
  ],
  [
    [
      '› 1. an old prompt',
      '  Run it?',
      '  1. Yes',
      '› 2. Yes, and a label',
      '     that wraps',
      '  3. No',
      '  enter select · esc back',
    ],
    ['Yes', 'Yes, and a label', 'No'],
    1,
  ],
  [['Go on? [y/N]'], ['yes', 'no'], -1],
] as const)('reads the dialog %#', ([lines, choices, selected]) => {
  expect([showsDialog(screenOf(lines)), readDialog(screenOf(lines))]).toMatchObject([
    true,
    { choices, selected },
  ]);
});

test("a conversation that quotes a dialog is none, nor is a working agent's hint", () => {
  for (const hint of ['? for shortcuts', 'esc to interrupt', 'Thinking (esc to cancel, 3s)'])
    expect(showsDialog(screenOf(['❯ 1. Yes', 'esc to cancel', RULE, '❯ ', RULE, hint]))).toBe(false);
});
