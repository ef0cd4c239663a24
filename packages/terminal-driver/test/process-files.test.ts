import { need, run, scratch } from '@slipway/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProcesses } from '../src/observing/process-files.js';

test("without /proc, ps and lsof give each pane's processes and open files", async (context) => {
  need(context, 'lsof');
  const home = scratch({ read: '' });
  const wrappers = ['one', 'two'].map((name) => run(home, ['sh', '-c', `sleep 60 3>${name} 4<read; :`]));
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  onTestFinished(() => platform.mockRestore());
  async function listOwnFiles(): Promise<string[][]> {
    const answers: Record<string, unknown> = {};
    const survey = { share: <T>(question: string, ask: () => T): T => (answers[question] ??= ask()) as T };
    const found = await Promise.all(wrappers.map(({ pid }) => findProcesses(pid!, true, survey)));
    return found.map(({ pids, openFiles }) =>
      [...new Set([...pids].flatMap((pid) => openFiles!(pid)))].filter((file) =>
        file.startsWith(`${home.home}/`),
      ),
    );
  }
  await expect.poll(listOwnFiles).toEqual([[home.path('one')], [home.path('two')]]);
});
