import { createCatalog } from '@slipway/agents';
import { expect, test } from 'vitest';
import { readAnswer } from '../src/answer-kinds.js';
import type { ScreenDialog } from '../src/screen/dialog.js';
import { judgeScreen } from '../src/screen/judge.js';
import { readRecordings } from './recordings.js';

function dialogOf(agent: string, name: string): ScreenDialog {
  const { title, cursor, lines } = readRecordings(agent)[name]!;
  const driver = createCatalog().get(agent).screen;
  const screen = { text: lines.join('\n'), cursor };
  const status = driver?.working ? undefined : 'waiting';
  return judgeScreen({ screen, title, driver, status, wasReady: true, ageMs: 60_000, quietMs: 3000 }).dialog!;
}

const COLOURS = ['Red', 'No colour', 'Blue'];
const FRUITS = ['Apple', 'Pear', 'Plum'];

test.for([
  ['claude', 'gateway notice', { choices: ['stay in auto mode'], accepts: ['choice'], allowing: -1 }],
  ['claude', 'gateway permission', { choices: ['No', 'Yes'], selected: 0, allowing: 1 }],
  ['claude', 'permission', { accepts: ['choice'] }],
  ['claude', 'plan', { accepts: ['choice', 'text'], allowing: 1, form: { isQuestion: false, field: 2 } }],
  ['claude', 'plan with feedback', { accepts: ['choice'], selected: 2 }],
  ['claude', 'question', { choices: COLOURS, accepts: ['choice', 'text'], form: { isQuestion: true } }],
  ['claude', 'question of several', { choices: FRUITS, accepts: ['choice', 'choices', 'text'] }],
  ['claude', 'question on submit', { selected: 4, form: { ticked: [0, 3], isOnSubmit: true } }],
  ['claude', 'covered question', { choices: FRUITS, form: { isQuestion: true }, box: { text: 'dr' } }],
  ['claude', 'question review', { choices: ['Submit answers', 'Cancel'], accepts: ['choice'] }],
  ['gemini', 'question of several', { choices: FRUITS, accepts: ['choice', 'choices'] }],
  ['gemini', 'question review', { choices: ['submit'] }],
  ['qwen', 'question of several', { choices: FRUITS, accepts: ['choice', 'choices', 'text'] }],
  ['qwen', 'question', { choices: COLOURS, accepts: ['choice', 'text'], form: { isQuestion: true } }],
  ['opencode', 'question in a row', { choices: COLOURS, layout: 'numbers', form: { field: 3 } }],
  ['copilot', 'question', { accepts: ['choice'], form: { isQuestion: true } }],
] as const)("reads %s's %s", ([agent, name, expected]) => {
  expect(dialogOf(agent, name)).toMatchObject(expected);
});

test('a question keeps its id while it is filled in, and the next has another', () => {
  const [before, filled, next] = ['question of several', 'question on submit', 'question review'].map(
    (name) => dialogOf('claude', name).id,
  );
  expect([filled === before, next === before]).toEqual([true, false]);
});

test('an answer of a kind that the dialog does not take is refused, and a text stays a text', () => {
  const [permission, several] = [dialogOf('claude', 'permission'), dialogOf('claude', 'question of several')];
  expect(() => readAnswer({ text: 'yes' }, permission)).toThrow('takes no text');
  expect(() => readAnswer('1,2', permission)).toThrow('does not take several');
  expect(() => readAnswer('1,4', several)).toThrow('no choice 4');
  expect(() => readAnswer({ text: ' ' }, several)).toThrow('empty');
  expect([readAnswer('3, 1,3', several), readAnswer({ text: '1,3' }, several)]).toEqual([
    { indexes: [0, 2] },
    { text: '1,3' },
  ]);
});
