import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig, type UserWorkspaceConfig, type ViteUserConfig } from 'vitest/config';
import { findIsolatedTests } from './tooling/config/test-isolation.js';
import { SlowestFirst } from './tooling/config/test-order.js';

// The name of the folders to run: test, test-packs, test-upgrade, test-agents or test-soak.
const suite = process.env.SLIPWAY_SUITE ?? 'test';
const include = [`{packages,apps,tooling,examples}/*/${suite}/**/*.test.ts`];

// A project does not extend this file, since it would then ignore `--maxWorkers`.
function project(options: UserWorkspaceConfig['test']): UserWorkspaceConfig {
  return {
    ssr: { resolve: { conditions: ['slipway-source'] } },
    test: {
      include,
      testTimeout: suite === 'test' ? 60_000 : 180_000,
      expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 25 } },
      ...options,
    },
  };
}

/** Loading the workspace's modules takes longer than most quick tests, so their files share processes. */
function quickProjects(): UserWorkspaceConfig[] {
  const isolated = findIsolatedTests(import.meta.dirname, include);
  return [
    project({ name: 'isolated', include: isolated }),
    project({
      name: 'shared',
      exclude: [...defaultExclude, ...isolated],
      isolate: false,
      setupFiles: ['tooling/config/test-reset.ts'],
    }),
  ];
}

const config: ViteUserConfig = defineConfig({
  test: {
    projects: suite === 'test' ? quickProjects() : [project({ name: suite })],
    // Tests spend much of their time waiting, which more workers fill on a small machine. Real agents need more room.
    maxWorkers: availableParallelism() + (suite === 'test' ? 2 : 1),
    sequence: { sequencer: SlowestFirst },
  },
});

export default config;
