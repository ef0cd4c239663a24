import { expect, test } from 'vitest';
import { findWordedCommands } from '../src/worded-commands.js';

test.for([
  "const hint = 'Use `slipway daemon start`.';",
  'const hint = `Use \\`slipway restart ${name}\\`.`;',
  'const hint = `${name} is gone. Use slipway ${command}.`;',
  "const hint = 'Use slipway ' + command;",
  "const hint = 'See slipway --help';",
])('a command is found in %s', (source) => {
  expect(findWordedCommands(`\n${source}`)).toEqual([2]);
});

test.for([
  '// As `slipway ls` does.',
  "const script = 'for _slipway in a b; do :; done';",
  "const text = 'The folder ~/.slipway is gone';",
  "const text = 'Slipway knows no login';",
  "const layer = 'slipway';",
])('none is found in %s', (source) => {
  expect(findWordedCommands(source)).toEqual([]);
});
