import { strict as assert } from 'node:assert';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTmux } from '@slipway/tmux';
import { readTurnState } from '@slipway/transcripts';
import { finish, inScratchHome, race, type Figure } from './measure.js';

export function benchPaste(): Promise<Figure[]> {
  return inScratchHome({}, async ({ cwd, env }) => {
    const socket = join(cwd, 'socket');
    const tmux = createTmux({ socket, env });
    const pane = await tmux.createSession({
      name: 'a',
      argv: ['sh', '-c', 'stty raw -echo; exec cat > /dev/null'],
      cwd,
      env,
    });
    const text = 'Please run the tests, and mend what fails.';
    async function threeProcesses(): Promise<void> {
      for (const args of [
        ['set-buffer', text],
        ['paste-buffer', '-d', '-p', '-t', pane.id],
        ['send-keys', '-t', pane.id, 'Enter'],
      ]) {
        await finish(['tmux', '-S', socket, ...args], { cwd, env });
      }
    }
    try {
      return [
        {
          name: 'paste and submit / three tmux processes',
          ...(await race(200, () => tmux.paste(pane, text, { submit: 'Enter' }), threeProcesses)),
          limit: 0.4,
        },
      ];
    } finally {
      await tmux.killSession('a');
    }
  });
}

export function benchTurnState(): Promise<Figure[]> {
  return inScratchHome({}, async (options) => {
    const turn = [
      { type: 'user', message: { content: 'x'.repeat(950) } },
      { type: 'system', subtype: 'turn_duration' },
    ];
    const megabyte = turn
      .map((record) => `${JSON.stringify(record)}\n`)
      .join('')
      .repeat(1024);
    const [large, small] = [500, 1].map((size) => {
      const file = join(options.cwd, `${size}.jsonl`);
      for (let count = 0; count < size; count++) appendFileSync(file, megabyte);
      return file;
    }) as [string, string];

    const read = (file: string) => async (): Promise<void> =>
      assert.equal((await readTurnState(file, 'claude')).turn, 'idle');
    const script = `await (await import('${import.meta.resolve('@slipway/transcripts')}')).readTurnState(process.argv[1], 'claude'); console.log(process.resourceUsage().maxRSS / 1024)`;
    const peak = async (file: string): Promise<number> =>
      Number(await finish([process.execPath, '--input-type=module', '-e', script, file], options));
    return [
      {
        name: 'the turn state of 500 MB / of 1 MB',
        ...(await race(500, read(large), read(small))),
        limit: 2,
      },
      {
        name: 'the same, peak memory',
        ours: await peak(large),
        baseline: await peak(small),
        unit: 'MB',
        limit: 2,
      },
    ];
  });
}
