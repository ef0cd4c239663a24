import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';

type Manifest = { exports: Record<string, string | { 'slipway-source': string }> };

// Run from a package's folder: its `exports` are the one list of its entries.
const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));

const config: Options = {
  entry: Object.values(manifest.exports).flatMap((target) =>
    typeof target === 'string' ? [] : [target['slipway-source']],
  ),
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  tsconfig: '../../tooling/config/tsconfig.base.json',
  // tsup sets `baseUrl`, which TypeScript 6 deprecates. `pnpm typecheck` does the checking.
  dts: { compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
};

export default config;
