import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { rollup, type Plugin } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';

// `pnpm typecheck` does the checking. The order of a union's members must not follow the order in which files load.
const INFERRING = { noCheck: true, stableTypeOrdering: true };

const toDeclaration = (source: string): string => source.replace(/(\.d)?\.[jt]s$/, '.d.ts');

/** Gives `NAME.d.ts` from `NAME.ts` alone. Exports are annotated, so no other file has to be read. */
const isolatedDeclarations: Plugin = {
  name: 'isolated-declarations',
  resolveId: (path, importer) => toDeclaration(resolve(importer ? dirname(importer) : '.', path)),
  load(id) {
    const fileName = id.replace(/\.d\.ts$/, '.ts');
    const { outputText, diagnostics: [fault] = [] } = ts.transpileDeclaration(
      readFileSync(fileName, 'utf8'),
      {
        fileName,
        reportDiagnostics: true,
        compilerOptions: { target: ts.ScriptTarget.ES2023, verbatimModuleSyntax: true },
      },
    );
    if (fault) this.error(`${fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
    return outputText;
  },
};

/** Writes one file of declarations into `dist` for each entry of the package in the current folder. */
export async function writeDeclarations(entries: readonly string[]): Promise<void> {
  // A package has a config of its own when its types are inferred, which takes a whole program.
  const isInferred = existsSync('tsconfig.json');
  const bundle = await rollup({
    input: Object.fromEntries(
      entries.map((entry) => [
        relative('src', entry).replace(/\.ts$/, ''),
        isInferred ? entry : toDeclaration(entry),
      ]),
    ),
    external: (path) => !path.startsWith('.') && !isAbsolute(path),
    plugins: isInferred
      ? [dts({ tsconfig: resolve('tsconfig.json'), compilerOptions: INFERRING })]
      : [isolatedDeclarations, dts()],
    // Types may refer to each other in a circle.
    onwarn: (warning, warn) => warning.code === 'CIRCULAR_DEPENDENCY' || warn(warning),
  });
  await bundle.write({
    dir: 'dist',
    entryFileNames: '[name].d.ts',
    chunkFileNames: ({ name }) => `${name.replace(/\.d$/, '')}-[hash].d.ts`,
  });
}
