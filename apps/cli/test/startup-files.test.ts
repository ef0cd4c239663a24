import { checkStartupCase, readEnvOutput, slipway, STARTUP_CASES } from '@slipway/testkit';
import { test } from 'vitest';

// @slipway/shell-env runs every case. These also depend on the layers of a launch, or on the command's own process.
const LAUNCHES = [
  'shell-path-leads',
  'background-job',
  'exits-at-once',
  'path-replaced',
  'node-options',
  'direnv-zsh',
  'inherited-wins',
  'shell-replaces-agent-socket',
  'probe-leaves-no-trace',
];

test.for(LAUNCHES.map((id) => STARTUP_CASES.find((item) => item.id === id)!))('$id', (item, context) =>
  checkStartupCase(context, item, async (home, cwd) => {
    const { stdout, stderr } = await slipway(home, ['exec', '--', '/usr/bin/env', '-0'], { cwd });
    return { env: readEnvOutput(stdout), warned: stderr !== '' };
  }),
);
