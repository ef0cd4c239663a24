import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseEnvDump } from '../src/index.js';

test('any environment survives any noise around it', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '=', '\n', '\r', ' ', '\x1b', 'é') });
  const env = fc.dictionary(fc.stringMatching(/^[A-Za-z_][\w.%]*$/), text, { minKeys: 1 });
  fc.assert(
    fc.property(env, text, fc.constantFrom('', '\n', '\0'), (vars, noise, gap) => {
      const dump = Object.entries(vars)
        .map(([name, value]) => `${name}=${value}\0`)
        .join('');
      expect(
        parseEnvDump(Buffer.from(`${noise}\0${noise}<start>${gap}${dump}${noise}`), {
          startMarker: '<start>',
        }),
      ).toEqual(vars);
    }),
    { seed: 4 },
  );
});

test.for([
  ['Welcome\nA=1\0B=\0', undefined, { A: '1', B: '' }],
  ['+ echo MARK\nMARK\nA=1\0B=MARK\0', 'MARK', { A: '1', B: 'MARK' }],
  ['=x\0junk\0A=1\0CUT=sho', undefined, { A: '1' }],
  ['A=1\0', 'MARK', undefined],
  ['', undefined, undefined],
] as const)('parses %j', ([dump, startMarker, env]) => {
  expect(parseEnvDump(dump, { startMarker })).toEqual(env);
});
