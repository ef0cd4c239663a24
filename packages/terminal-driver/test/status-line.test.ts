import { createCatalog } from '@slipway/agents';
import { expect, test } from 'vitest';
import { readDialog } from '../src/screen/dialog.js';

test("a status line under Copilot's dialog is not taken for its choices", () => {
  const rows = ['Do you want to run this command?', '', '❯ 1. Yes', '  2. No', ''];
  const text = [
    `╭${'─'.repeat(62)}╮`,
    ...[...rows, '↑/↓ to navigate · enter to select · esc to cancel'].map((row) => `│ ${row.padEnd(60)} │`),
    `╰${'─'.repeat(62)}╯`,
    '❯ main | 3% used',
    '> 1. second row',
  ].join('\n');
  const screen = { text, cursor: { x: 0, y: 0 } } as Parameters<typeof readDialog>[0];
  expect(readDialog(screen, createCatalog().get('copilot').screen)).toMatchObject({
    choices: ['Yes', 'No'],
    allowing: 0,
  });
});
