import { availableParallelism } from 'node:os';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

// The name of the folders to run: test, test-packs, test-upgrade, test-agents or test-soak.
const suite = process.env.SLIPWAY_SUITE ?? 'test';

const config: ViteUserConfig = defineConfig({
  ssr: { resolve: { conditions: ['slipway-source'] } },
  test: {
    include: [`{packages,apps,tooling,examples}/*/${suite}/**/*.test.ts`],
    testTimeout: suite === 'test' ? 60_000 : 180_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 25 } },
    // Tests spend about a third of their time waiting, which one more worker fills on a small machine.
    maxWorkers: availableParallelism() + 1,
  },
});

export default config;
