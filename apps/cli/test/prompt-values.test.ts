import { need, scratch, scriptedAgent, slipway, startDaemon } from '@slipway/testkit';
import { expect, test } from 'vitest';

const VALUE = 'made-up-row-1a2b3c';

test("no command or route shows a row's value that is in a prompt", async (context) => {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({
    agents: { mine: { acp: scriptedAgent() } },
    'agent-env-vars': { mine: [{ name: 'ROW', value: VALUE }] },
  });
  const daemon = await startDaemon(home);
  const cli = async (...args: string[]): Promise<string> => (await slipway(home, args)).stdout;
  const api = async (route: string, body?: object) => JSON.stringify(await daemon.json(route, body));
  await cli('start', 'mine', '--name', 'a');
  await cli('send', 'a', 'hang');
  await cli('send', 'a', `use ${VALUE}`);

  const shown = [
    await cli('queue', 'ls', 'a'),
    await api('GET /sessions/a/queue'),
    await cli('schedule', 'add', 'a', '--cron', '0 0 29 2 *', `use ${VALUE}`, '--json'),
    await cli('interrupt', 'a'),
    await cli('history', '--json'),
  ];
  await cli('rm', 'a');
  home.preferences({});
  shown.push(await cli('schedule', 'ls'), await api('GET /schedules'));
  expect(shown.filter((text) => !text.includes('use [redacted]') || text.includes('made-up'))).toEqual([]);
});
