import { isBuiltin } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Scratch } from './scratch.js';

type Format = 'cjs' | 'esm';

interface Program {
  readonly contents: string;
  /** The folder from which its imports are found. */
  readonly resolveDir: string;
}

/** Each gives its warnings. */
const BUNDLERS = { esbuild: bundleWithEsbuild, vite: bundleWithVite };

/** Bundles a program as a tool's author would, into a home that has no node_modules. Gives the file. */
export async function bundleInto(
  home: Scratch,
  format: Format,
  program: Program,
  bundler: 'esbuild' | 'vite' = 'esbuild',
): Promise<string> {
  const outfile = home.path(`bundle/app.${format === 'cjs' ? 'cjs' : 'mjs'}`);
  const [warning] = await BUNDLERS[bundler](program, format, outfile);
  if (warning) throw new Error(`${bundler} warns: ${warning}`);
  return outfile;
}

async function bundleWithEsbuild(program: Program, format: Format, outfile: string): Promise<string[]> {
  const { build } = await import('esbuild');
  const { warnings } = await build({
    stdin: program,
    outfile,
    format,
    bundle: true,
    platform: 'node',
    logLevel: 'silent',
    tsconfigRaw: {},
  });
  return warnings.map(({ text }) => text);
}

/** As Electron Forge builds a main process: a minified library in chunks, with only Node's own modules left out. */
async function bundleWithVite(program: Program, format: Format, outfile: string): Promise<string[]> {
  const { build, createLogger } = await import('vite');
  const entry = join(program.resolveDir, 'bundled-program.js');
  const warnings: string[] = [];
  const warn = (text: string): void => void warnings.push(text);
  await build({
    configFile: false,
    root: program.resolveDir,
    logLevel: 'warn',
    customLogger: { ...createLogger('silent'), warn, warnOnce: warn },
    resolve: { conditions: ['node'], mainFields: ['module', 'jsnext:main', 'jsnext'] },
    plugins: [
      {
        name: 'program',
        resolveId: { filter: { id: /bundled-program\.js$/ }, handler: () => entry },
        load: { filter: { id: /bundled-program\.js$/ }, handler: () => program.contents },
      },
    ],
    build: {
      lib: { entry, formats: [format === 'cjs' ? 'cjs' : 'es'], fileName: () => basename(outfile) },
      outDir: dirname(outfile),
      emptyOutDir: false,
      reportCompressedSize: false,
      rolldownOptions: { external: (id) => id.startsWith('node:') || isBuiltin(id) },
    },
  });
  // One package may load late what another needs at once. That changes only which chunk holds it.
  return warnings.filter((text) => !text.includes('INEFFECTIVE_DYNAMIC_IMPORT'));
}
