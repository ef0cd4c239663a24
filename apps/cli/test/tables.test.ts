import { expect, test } from 'vitest';
import { columns } from '../src/ui/table.js';

test('columns line up on the screen, with wide characters, accents and colour', () => {
  const names = ['日本語', '🚀', 'e\u0301', '\x1b[1mbold\x1b[22m'];
  const gaps = ['  ', '      ', '       ', '    '];
  expect(columns(names.map((name) => [name, 'x']))).toEqual(names.map((name, at) => `${name}${gaps[at]}x`));
});
