import type { Check } from '@slipway/doctor';
import { findExecutables } from '@slipway/env-layers';
import { inspectLauncher, writeLauncher } from '@slipway/home';
import { conclude, type Pass } from '../pass.js';

export function launcherCheck({ resolver: { home }, self }: Pass): Check {
  return {
    id: 'launcher',
    title: 'Launcher',
    run({ cwd }) {
      if (!self) return { status: 'skip', summary: "the path of Slipway's CLI is not known here" };
      const state = inspectLauncher(home, self);
      const runs = findExecutables(home.launcher, {}, cwd).length > 0;
      if (state === 'current' && runs) return { status: 'pass', summary: home.launcher };

      const fault = {
        missing: 'is missing',
        different: 'starts another Node or another Slipway, which may be gone',
        current: 'is not executable',
      }[state];
      const fix = {
        description: `Write ${home.launcher} for this Slipway`,
        apply: () => writeLauncher(home, self),
      };
      return conclude('', [
        {
          status: 'warn',
          text: `${home.launcher} ${fault}`,
          advice: 'Editors, ssh and services start Slipway through it.',
          fix,
        },
      ]);
    },
  };
}
