import { expect, test } from 'vitest';
import { showsWithAttachments } from '../src/screen/attachments.js';

test.for([
  ['[Image #1]look', 'look\n/a/shot.png ', true],
  ['[Image #1] [Image #2]look\nand', 'look\n/a/My Shot.PNG\nand /b.jpg ', true],
  ['[Image #1]look /no/su\nch.png', 'look /no/such.png\n/a.png ', true],
  ['[📷 shot.png]', '/a/shot.png ', true],
  ['@notes.txt', '/a/notes.txt ', true],
  ['[Image #1]look typed', 'look\n/a/shot.png ', false],
  ['typed[Image #1]look', 'look\n/a/shot.png ', false],
  ['@someone', '/a/notes.txt ', false],
  ['', '/a/shot.png ', false],
] as const)('a box with %j shows the prompt %j: %s', ([text, prompt, shows]) => {
  expect(showsWithAttachments(text, prompt)).toBe(shows);
});
