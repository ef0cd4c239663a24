import { agentHome, modelServer, ROW_KEY, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

test.for(['snapshot', 'login-shell'])(
  "Claude Code is found through .zshrc and uses its row's key, via %s",
  async (via, context) => {
    const model = await modelServer();
    const home = agentHome(context, model.url);
    expect(await slipway(home, ['run', 'claude', '--via', via, '--', '-p', 'ping'])).toMatchObject({
      stdout: 'pong\n',
      exitCode: 0,
    });
    expect(new Set(model.requests.map(({ key }) => key))).toEqual(new Set([ROW_KEY]));
  },
);
