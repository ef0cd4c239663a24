import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '@slipway/testkit';
import ts from 'typescript';
import { expect, test } from 'vitest';

const packages = join(import.meta.dirname, '../../../packages');

test('every entry has its types under moduleResolution node10', () => {
  const home = scratch();
  mkdirSync(home.path('node_modules/@slipway'), { recursive: true });
  for (const name of readdirSync(packages))
    symlinkSync(join(packages, name), home.path('node_modules/@slipway', name));
  const entries = [...readdirSync(packages), 'preferences/schema', 'remote/serve'];
  const file = home.write(
    'app.ts',
    entries.map((entry, index) => `export * as entry${index} from '@slipway/${entry}';`).join('\n'),
  );
  const options = {
    moduleResolution: 'node10',
    module: 'commonjs',
    target: 'es2022',
    strict: true,
    ignoreDeprecations: '6.0',
    types: ['node'],
    typeRoots: [join(packages, '../node_modules/@types')],
  };
  const program = ts.createProgram([file], ts.convertCompilerOptionsFromJson(options, home.home).options);
  const ours = program.getSourceFiles().filter(({ fileName }) => !fileName.includes('/node_modules/'));
  expect(ours.length).toBeGreaterThan(entries.length);
  const errors = ours.flatMap((source) => program.getSemanticDiagnostics(source));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
