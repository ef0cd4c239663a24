import { readEnvOutput, run, shellHome, SHELLS } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createResolver } from '../src/index.js';

const SECRET = 'made-up-secret-7f3a';

test.for(SHELLS)(
  'through $name, the program gets the PATH that was resolved, and rows win',
  async ({ name, file, exports }, context) => {
    const home = shellHome(context, name, { [file]: exports('KEY', 'rc') + exports('GONE', 'rc') });
    home.preferences({
      'agent-env-vars': {
        claude: [
          { name: 'KEY', value: SECRET },
          { name: 'GONE', unset: true },
        ],
      },
    });
    const resolver = await createResolver({ env: home.env, cwd: home.home, terminal: false });
    const plan = await resolver.plan({
      agent: 'claude',
      command: ['/usr/bin/env', '-0'],
      via: 'login-shell',
    });
    const { stdout, stderr } = await run({ ...home, env: {} }, [plan.command, ...plan.args], {
      env: plan.env,
    });

    const env = readEnvOutput(stdout);
    expect([plan.warnings, stderr, env.KEY, env.GONE]).toEqual([[], '', SECRET, undefined]);
    expect(env.PATH).toBe((await resolver.resolve({ agent: 'claude' })).env.PATH);
    expect(home.filesHolding(SECRET)).toEqual(['.slipway/preferences.json']);
  },
);
