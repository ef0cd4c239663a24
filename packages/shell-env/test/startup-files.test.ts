import { mergePath } from '@slipway/env-layers';
import { checkStartupCase, STARTUP_CASES } from '@slipway/testkit';
import { test } from 'vitest';
import { shellEnv, startingEnv } from '../src/index.js';

test.for(STARTUP_CASES)('$id', (item, context) =>
  checkStartupCase(context, item, async ({ env }, cwd) => {
    const result = await shellEnv({ env, cwd });
    // The cases describe a launch, so lay the caller's own variables and PATH over the answer as one does.
    const given = startingEnv({ env });
    const own = Object.fromEntries(Object.entries(env).filter(([name]) => !(name in given)));
    const PATH = mergePath({ inherited: env.PATH, shell: result.env.PATH }).value;
    return {
      env: { ...result.env, ...own, PATH },
      warned: result.failure !== undefined || result.warnings.length > 0,
    };
  }),
);
