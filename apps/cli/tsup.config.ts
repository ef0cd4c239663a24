import { cpSync, rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { licenses } from '../../tooling/config/licenses.js';

// tsup's own `clean` would let the builds below remove each other's files.
rmSync('dist', { recursive: true, force: true });

cpSync('node_modules/@slipway/web/dist', 'dist/web', { recursive: true });

// esbuild escapes other characters everywhere but in regular expressions. One of them makes V8 keep the whole source at twice the size.
const ASCII_ONLY: NonNullable<Options['plugins']>[number] = {
  name: 'ascii-only',
  renderChunk: (code) => ({
    code: code.replace(
      /[\u0080-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  }),
};

function bundle(options: Options, supported: Record<string, boolean> = {}): Options {
  return {
    target: 'node20',
    removeNodeProtocol: false,
    tsconfig: '../../tooling/config/tsconfig.base.json',
    esbuildOptions(esbuild) {
      esbuild.conditions = ['slipway-source'];
      // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
      esbuild.mainFields = ['module', 'main'];
      esbuild.supported = supported;
      esbuild.legalComments = 'none';
    },
    plugins: [ASCII_ONLY],
    ...options,
    esbuildPlugins: [...(options.esbuildPlugins ?? []), licenses((options.entry as string[])[0] ?? '')],
  };
}

/** Keeps what few commands need in a bundle of its own. */
function leaveOut(filter: RegExp, path: string): NonNullable<Options['esbuildPlugins']>[number] {
  return { name: path, setup: (build) => build.onResolve({ filter }, () => ({ path, external: true })) };
}

const NO_FORMATTER_TABLES: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'no-formatter-tables',
  setup(build) {
    // Only jsonc-parser's formatter needs these tables, which it builds as it loads.
    build.onLoad({ filter: /jsonc-parser.*string-intern\.js$/ }, () => ({
      contents: 'export let cachedSpaces, cachedBreakLinesWithSpaces, supportedEols;',
    }));
  },
};

// The entry runs these bundles through node:vm, where import() does not work.
const WITHOUT_IMPORT = { 'dynamic-import': false };

// tsup's own stand-in for import.meta.url breaks in a folder with # or % in its name.
const OWN_URL: Options = {
  define: { 'import.meta.url': '__meta.url' },
  banner: {
    js: `'use strict'; const __meta = { get url() { return require('node:url').pathToFileURL(__filename).href; } };`,
  },
};

const config: Options[] = [
  bundle({
    entry: ['src/entries/slipway.ts', 'src/entries/store.ts', 'src/entries/serve.ts'],
    format: 'cjs',
  }),
  bundle(
    {
      entry: ['src/entries/launch.ts'],
      format: 'cjs',
      minify: true,
      // Imported lazily, on paths that this bundle never takes.
      external: ['@slipway/acp-client', '../sessions.js', './transcript.js'],
      esbuildPlugins: [
        leaveOut(/^@slipway\/store$/, './store.cjs'),
        leaveOut(/\/shell-inquiry\.js$/, './shell-inquiry.cjs'),
        NO_FORMATTER_TABLES,
      ],
    },
    WITHOUT_IMPORT,
  ),
  bundle(
    {
      entry: ['src/entries/prompting.ts'],
      format: 'cjs',
      minify: true,
      // It starts no agent, so it never imports these.
      external: ['./launch.js'],
      ...OWN_URL,
      esbuildPlugins: [
        leaveOut(/\/shell-inquiry\.js$/, './shell-inquiry.cjs'),
        leaveOut(/^@slipway\/service$/, './service.cjs'),
        NO_FORMATTER_TABLES,
      ],
    },
    WITHOUT_IMPORT,
  ),
  bundle({ entry: ['../../packages/launch/src/resolving/shell-inquiry.ts'], format: 'cjs' }),
  // esbuild runs a module that is imported lazily only when it is needed, also within one file.
  bundle(
    {
      entry: ['src/entries/full.ts'],
      format: 'cjs',
      minifyWhitespace: true,
      ...OWN_URL,
      esbuildPlugins: [
        leaveOut(/^@slipway\/slack-bridge$/, './slack.cjs'),
        leaveOut(/\/entries\/daemon\.js$/, './daemon.cjs'),
      ],
    },
    WITHOUT_IMPORT,
  ),
  bundle({
    entry: ['src/entries/daemon.ts', 'src/entries/service.ts', 'src/entries/slack.ts'],
    format: 'cjs',
    minifyWhitespace: true,
    ...OWN_URL,
  }),
  // Under the name by which @slipway/acp-host looks for it, beside the bundle that starts it.
  bundle({
    entry: ['../../packages/acp-host/src/acp-host.ts'],
    format: 'esm',
    splitting: false,
    minifyWhitespace: true,
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  }),
];

export default config;
