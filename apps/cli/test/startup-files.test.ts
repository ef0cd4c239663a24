import { checkStartupCase, readEnvOutput, slipway, STARTUP_CASES } from '@slipway/testkit';
import { test } from 'vitest';

test.for(STARTUP_CASES)('$id', (item, context) =>
  checkStartupCase(context, item, async (home, cwd) => {
    const { stdout, stderr } = await slipway(home, ['exec', '--', '/usr/bin/env', '-0'], { cwd });
    return { env: readEnvOutput(stdout), warned: stderr !== '' };
  }),
);
