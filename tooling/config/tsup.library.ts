import { existsSync, readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { embedPrograms, importBuiltins } from './bundle-safe.js';
import { writeDeclarations } from './declarations.js';
import { licenses } from './licenses.js';

type Manifest = { exports: Record<string, string | { 'slipway-source': string }> };

/** How to build the package in the current folder. */
export default function libraryOptions(): Options {
  // Its `exports` are the one list of its public entries.
  const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));

  const exported = Object.values(manifest.exports).flatMap((target) =>
    typeof target === 'string' ? [] : [target['slipway-source']],
  );
  // Programs that a package starts in a process of their own. A built package holds their text, and these files serve its sources.
  const programs = ['./src/drainer.ts', './src/acp-host.ts'].filter((file) => existsSync(file));

  return {
    entry: [...exported, ...programs],
    format: 'esm',
    target: 'node20',
    clean: true,
    removeNodeProtocol: false,
    // A dependency that is written as CommonJS would break a user's bundle, so it is a devDependency and is built in.
    esbuildPlugins: [importBuiltins, embedPrograms(), licenses('index.ts')],
    // No chunk has a side effect, and a user's bundler would warn of each import that is only for one.
    plugins: [
      {
        name: 'no-bare-imports',
        renderChunk: (code) => ({ code: code.replace(/^import "\.+\/chunk-\w+\.js";\n/gm, '') }),
      },
    ],
    esbuildOptions(esbuild) {
      // esbuild keeps to the folder in which it was first loaded.
      esbuild.absWorkingDir = process.cwd();
      // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
      esbuild.mainFields = ['module', 'main'];
      // tsup's own plugin would make Node's modules external before `importBuiltins` sees them.
      esbuild.plugins?.sort((a, b) => Number(b === importBuiltins) - Number(a === importBuiltins));
    },
    tsconfig: '../../tooling/config/tsconfig.base.json',
    onSuccess: () => writeDeclarations(exported),
  };
}
