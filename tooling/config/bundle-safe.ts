// The plugins that let a package work inside someone else's bundle, far from any node_modules.
import { isBuiltin } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { licenses } from './licenses.js';

/** Turns the `require` of a Node module into an import. In an ES module bundle, `require` does not exist. */
export const importBuiltins: Plugin = {
  name: 'import-builtins',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) => {
      if (kind !== 'require-call' || !(isBuiltin(path) || path.startsWith('node:'))) return undefined;
      return { path: path.replace(/^(node:)?/, 'node:'), namespace: 'builtin' };
    });
    onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      // Some are missing from older versions of Node, and a static import could not be caught.
      contents:
        path === 'node:sqlite'
          ? `module.exports = process.getBuiltinModule('${path}');`
          : `import builtin from '${path}'; module.exports = builtin;`,
    }));
  },
};

/** Replaces `NAME.program.ts`, which names a built file, with a module that holds the whole text of the program `NAME.ts`. */
export function embedPrograms(within?: string): Plugin {
  return {
    name: 'embed-programs',
    setup({ onLoad }) {
      onLoad({ filter: /\.program\.ts$/ }, async ({ path }) => {
        const name = basename(path, '.program.ts');
        const entry = join(dirname(path), `${name}.ts`);
        const program =
          entry === within
            ? '{ file: process.argv[1] }'
            : JSON.stringify({ text: await bundleProgram(entry) });
        return { contents: `export const PROGRAM = ${program};` };
      });
    },
  };
}

async function bundleProgram(entry: string): Promise<string | undefined> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: process.cwd(),
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    minify: true,
    legalComments: 'none',
    conditions: ['slipway-source'],
    mainFields: ['module', 'main'],
    plugins: [importBuiltins, embedPrograms(entry), licenses(entry)],
  });
  return outputFiles[0]?.text;
}
