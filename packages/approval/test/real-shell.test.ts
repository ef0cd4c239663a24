import { need, run, scratch } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRules } from '../src/index.js';

const GOOD = ['good', 'good', 'good', 'ok', 'ok', 'ok', 'x', '&&', '||', ';', '|', '\n', "'ok'", '"x y"'];
const TRICKY = [
  'bad',
  'no',
  "n''o",
  '\\no',
  '$(bad)',
  '`bad`',
  '"$(bad)"',
  "'$(bad)'",
  '$V',
  '"$V"',
  '{no,x}',
  'n?',
  '#',
  '\\',
  "'",
  '"',
  '(',
  ')',
  '{',
  '}',
  '<(bad)',
  '>f',
  '2>&1',
  'V=no',
  "sh -c 'bad'",
  "sh -c 'good ok'",
  '\\\n',
  '!',
  '$',
  '=bad',
  '<<E',
  '&',
];
const piece = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...GOOD) }, fc.constantFrom(...TRICKY));
const commands = fc
  .array(fc.tuple(piece, fc.constantFrom(' ', ' ', ' ', '')), { maxLength: 7 })
  .map((pieces) => `good ok ${pieces.flat().join('')}`);

test.for(['bash', 'zsh'])('what the rules allow, %s runs as they read it', async (shell, context) => {
  const home = scratch({ no: '' });
  for (const name of ['good', 'bad'])
    home.script(`bin/${name}`, `{ printf '<%s>' ${name} "$@"; echo; } > "$(/bin/mktemp "$HOME/ran/XXXXXX")"`);
  home.write('ran/.keep', '');
  const rules = createRules({ allow: ['run:good ok'], deny: ['run:good no'], cwd: home.home });
  const allowed = [...new Set(fc.sample(commands, { seed: 25, numRuns: 1500 }))].filter(
    (command) => rules.decide({ kind: 'execute', rawInput: { command } })?.allowed,
  );
  expect(allowed.length).toBeGreaterThan(150);

  const script =
    'export V=no PATH=$HOME/bin:$PATH; for command; do (eval "$command"; wait) </dev/null; done 2>~/errors; cat ~/ran/*';
  const { stdout } = await run(home, [need(context, shell), '-c', script, shell, ...allowed]);
  const ran = stdout.trimEnd().split(/(?<=>)\n/);
  expect(ran.length).toBeGreaterThanOrEqual(allowed.length - 10);
  expect(ran.filter((line) => !line.startsWith('<good><ok>') || line.includes('<no>'))).toEqual([]);
  expect(home.read('errors')).not.toContain('not found');
});
