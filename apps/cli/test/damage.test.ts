import { mkdirSync, rmSync } from 'node:fs';
import { RECORDER, startDaemon } from '@slipway/testkit';
import { test } from 'vitest';
import { sessionHome } from './session-home.js';

const PREFERENCES = { agents: { rec: { command: RECORDER } } };

test.concurrent("Doctor's fix sets damaged files aside, and it reports an agent without a record", async (context) => {
  const { expect, home, cli, json } = sessionHome(context, PREFERENCES);
  await cli('start rec --name a');
  for (const file of ['queues/a', 'slack/C1']) home.write(`.slipway/state/${file}.json`, '{"kept');
  expect((await cli('queue ls')).exitCode).toBe(0);
  expect(await json('doctor sessions files')).toMatchObject({
    checks: [
      { status: 'fail', summary: expect.stringContaining('C1.json') },
      { status: 'fail', summary: expect.stringContaining('queues/a.json') },
    ],
  });
  const fixed = await cli('doctor sessions files --fix --yes');
  expect(fixed.exitCode, fixed.stdout + fixed.stderr).toBe(0);
  expect(await json('doctor sessions')).toMatchObject({ checks: [{ status: 'pass' }] });
  expect(home.filesHolding('{"kept')).toEqual(Array(2).fill(expect.stringContaining('.damaged-')));

  rmSync(home.path('.slipway/state/sessions/a.json'));
  expect(await json('doctor sessions')).toMatchObject({ checks: [{ status: 'fail' }] });
});

test.concurrent('the daemon lists a damaged session, keeps its port over a restart, and writes its record again', async (context) => {
  const { expect, home, cli, out, json } = sessionHome(context, PREFERENCES);
  home.write('.slipway/state/sessions/a.json', '');
  const daemon = await startDaemon(home);
  const { url } = daemon;
  expect(await daemon.json('GET /sessions')).toMatchObject({
    sessions: [{ name: 'a', problem: { code: 'CORRUPT' } }],
  });
  await cli('daemon restart --port', new URL(url).port);
  expect(await json('daemon restart')).toMatchObject({ url });
  rmSync(home.path('.slipway/run/daemon.json'));
  mkdirSync(home.path('.slipway/run/daemon.json'));
  await expect.poll(() => out('daemon status'), { interval: 500 }).toContain(url);
});
