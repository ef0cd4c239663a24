import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig, type ViteUserConfig } from 'vitest/config';
import { SlowestFirst } from './tooling/config/test-order.js';
import { findIsolatedTests } from './tooling/config/test-isolation.js';

// The name of the folders to run: test, test-packs, test-upgrade, test-agents or test-soak.
const suite = process.env.SLIPWAY_SUITE ?? 'test';
const include = [`{packages,apps,tooling,examples}/*/${suite}/**/*.test.ts`];

/** Loading the workspace's modules takes longer than most quick tests, so their files share processes. */
function quickProjects(): NonNullable<ViteUserConfig['test']> {
  const isolated = findIsolatedTests(import.meta.dirname, include);
  const exclude = [...defaultExclude, ...isolated];
  const setupFiles = ['tooling/config/test-reset.ts'];
  return {
    projects: [
      { extends: true, test: { name: 'isolated', include: isolated } },
      { extends: true, test: { name: 'shared', include, exclude, isolate: false, setupFiles } },
    ],
  };
}

const config: ViteUserConfig = defineConfig({
  ssr: { resolve: { conditions: ['slipway-source'] } },
  test: {
    ...(suite === 'test' ? quickProjects() : { include }),
    testTimeout: suite === 'test' ? 60_000 : 180_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 25 } },
    // Tests spend much of their time waiting, which more workers fill on a small machine. Real agents need more room.
    maxWorkers: availableParallelism() + (suite === 'test' ? 2 : 1),
    sequence: { sequencer: SlowestFirst },
  },
});

export default config;
