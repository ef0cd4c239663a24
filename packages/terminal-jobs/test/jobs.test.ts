import { need, scratch } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { openTerminalJobs } from '../src/index.js';

function setUp(context: TestContext) {
  need(context, 'tmux');
  const home = scratch();
  const jobs = openTerminalJobs({ folder: home.path('.slipway/run'), env: home.env });
  const start = (script: string) =>
    jobs.start({ name: 'login', argv: ['/bin/sh', '-c', script], cwd: home.home, env: home.env });
  return { jobs, start };
}

test('a job shows its wrapped link, takes keys, and stays after its end until it is removed', async (context) => {
  const { jobs, start } = setUp(context);
  expect(await jobs.list()).toEqual([]);
  const link = `https://example.test/${'a'.repeat(150)}`;
  await start(`echo ${link}; echo Your code:; read code; exit $code`);
  await start('echo not while the first runs');
  await expect.poll(jobs.list).toMatchObject([{ name: 'login', running: true, links: [link] }]);

  let output = '';
  const size = { columns: 100, rows: 28 };
  const pty = await jobs.attach(
    { job: 'login' },
    { size, onOutput: (bytes) => (output += bytes.toString()) },
  );
  await expect.poll(() => output).toContain('Your code:');
  pty.write(Buffer.from('7\r'));
  await expect.poll(jobs.list).toMatchObject([{ running: false, exitCode: 7 }]);
  pty.close();
  await jobs.remove('login');
  expect(await jobs.list()).toEqual([]);
});

test('without tmux, the error says so', async () => {
  const jobs = openTerminalJobs({ folder: scratch().home, env: { PATH: '/nowhere' } });
  await expect(jobs.remove('login')).rejects.toMatchObject({ code: 'TMUX_MISSING' });
});
