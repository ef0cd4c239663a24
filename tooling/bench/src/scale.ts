// Cost should follow the work that is asked for, and not all that is stored.
import { strict as assert } from 'node:assert';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { race, type Figure } from './measure.js';
import { withStandIns, type StandIns } from './stand-ins.js';

const MEGABYTE = 1024 * 1024;

export function benchSchedules(): Promise<Figure[]> {
  return withStandIns(async ({ sessions, start, cli, cwd }) => {
    await start(4);
    await cli('daemon', 'start');
    const due = new Date(Math.ceil(Date.now() / 1000) * 1000 + 10_000);
    const cron = `${due.getUTCSeconds()} ${due.getUTCMinutes()} * * * *`;
    const add = (index: number): Promise<unknown> =>
      sessions.schedules.add({
        name: `job${index}`,
        session: `s${index % 4}`,
        cron,
        timeZone: 'UTC',
        text: 'hello',
      });
    await Promise.all(Array.from({ length: 1000 }, (_, index) => add(index)));
    assert(Date.now() < due.getTime(), 'The schedules were not all added in time');

    let fired;
    do fired = (await delay(250).then(sessions.schedules.list)).flatMap(({ last }) => last ?? []);
    while (fired.length < 1000 && Date.now() - due.getTime() < 120_000);
    assert(
      fired.every(({ receipt }) => receipt !== 'failed'),
      'A firing failed',
    );
    assert(
      !readFileSync(join(cwd, '.slipway/logs/daemon.log'), 'utf8').includes('still locked'),
      'A lock timed out',
    );
    const ours = (Date.now() - due.getTime()) / 1000;
    return [
      { name: '1,000 schedules that are due together / 30 s', ours, baseline: 30, unit: 's', limit: 1 },
    ];
  });
}

export function benchQueue(): Promise<Figure[]> {
  return withStandIns(async ({ sessions, start, measure }) => {
    await start(2, 'busy');
    for (let count = 0; count < 31; count++) await sessions.send('s0', 'x'.repeat(MEGABYTE));
    const rounds: Awaited<ReturnType<StandIns['measure']>>[][] = [];
    // The first starts the other queue's drainer.
    for (let round = 0; round < 12; round++)
      rounds.push([await measure(['send', 's0', 'hi']), await measure(['send', 's1', 'hi'])]);
    const medians = (key: 'cpuMs' | 'megabytes'): Pick<Figure, 'ours' | 'baseline'> => {
      const [ours = 0, baseline = 0] = [0, 1].map(
        (side) =>
          rounds
            .slice(1)
            .map((round) => round[side]?.[key] ?? 0)
            .sort((a, b) => a - b)[5],
      );
      return { ours, baseline };
    };
    return [
      {
        name: 'send beside a queue of 31 MB / an empty one, CPU',
        ...medians('cpuMs'),
        unit: 'ms',
        limit: 1.5,
      },
      { name: 'the same, peak memory', ...medians('megabytes'), unit: 'MB', limit: 1.5 },
    ];
  });
}

export function benchLogs(): Promise<Figure[]> {
  return withStandIns(async ({ start, measure, cli, cwd }) => {
    await start(2);
    const folder = join(cwd, '.claude/projects/-p');
    const turn = [
      { type: 'user', message: { content: 'a question '.repeat(20) } },
      { type: 'assistant', message: { content: [{ type: 'text', text: 'an answer '.repeat(70) }] } },
      { type: 'system', subtype: 'turn_duration' },
    ];
    const megabyte = turn
      .map((record) => `${JSON.stringify(record)}\n`)
      .join('')
      .repeat(1000);
    const { sessions } = JSON.parse(await cli('ls', '--json')) as { sessions: { conversationId: string }[] };
    for (const [index, size] of [500, 1].entries()) {
      const file =
        readdirSync(folder).find((name) => name.startsWith(sessions[index]?.conversationId ?? '?')) ?? '';
      for (let count = 0; count < size; count++) appendFileSync(join(folder, file), megabyte);
    }
    const peak = async (reader: string): Promise<Omit<Figure, 'name'>> => ({
      ours: (await measure(['logs', 's0'], reader)).megabytes,
      baseline: 120,
      unit: 'MB',
      limit: 1,
    });
    const tail = (name: string) => () => cli('logs', name, '--tail', '20');
    return [
      { name: 'logs of 500 MB, peak memory / 120 MB', ...(await peak('cat')) },
      { name: 'the same, with a reader that first waits 10 s', ...(await peak('{ sleep 10; cat; }')) },
      { name: 'logs --tail 20 of 500 MB / of 1 MB', ...(await race(10, tail('s0'), tail('s1'))), limit: 1.5 },
    ];
  });
}

export function benchList(): Promise<Figure[]> {
  return withStandIns((many) =>
    withStandIns(async (few) => {
      await Promise.all([many.start(400), few.start(40)]);
      await delay(3000);
      return [
        {
          name: 'ls of 400 sessions / of 40',
          ...(await race(
            15,
            () => many.cli('ls'),
            () => few.cli('ls'),
          )),
          limit: 4,
        },
      ];
    }),
  );
}

export function benchHistory(): Promise<Figure[]> {
  const fill = async ({ start, cwd }: StandIns, count: number): Promise<void> => {
    await start(1);
    const lines = Array.from({ length: count }, (_, index) => {
      const writtenAt = Date.now() - (count - index) * 1000;
      const at = new Date(writtenAt).toISOString();
      const turn = {
        id: `p${index}`,
        session: 's0',
        source: 'cli',
        text: 'a question '.repeat(10),
        receipt: 'confirmed',
        outcome: 'ended',
        attempts: 1,
        startedAt: at,
        endedAt: at,
        reply: 'an answer '.repeat(30),
      };
      return `\n${JSON.stringify({ key: turn.id, turn, writtenAt })}`;
    });
    // All in one file, which is far more than Slipway would keep.
    appendFileSync(join(cwd, '.slipway/state/history/s0.jsonl'), lines.join(''));
  };
  return withStandIns((many) =>
    withStandIns(async (few) => {
      await Promise.all([fill(many, 100_000), fill(few, 1000)]);
      return [
        {
          name: 'history after 100,000 turns / after 1,000',
          ...(await race(
            15,
            () => many.cli('history'),
            () => few.cli('history'),
          )),
          limit: 1.5,
        },
      ];
    }),
  );
}

export function benchApply(): Promise<Figure[]> {
  const fill = async ({ start, cli, cwd }: StandIns, count: number): Promise<() => Promise<void>> => {
    await start(count);
    writeFileSync(join(cwd, 'crew.yaml'), await cli('show'));
    return async () => assert.equal(await cli('apply', 'crew.yaml'), 'Nothing to change.\n');
  };
  return withStandIns((many) =>
    withStandIns(async (few) => {
      const [ours, baseline] = await Promise.all([fill(many, 200), fill(few, 20)]);
      return [
        {
          name: 'apply of 200 sessions with nothing to change / of 20',
          ...(await race(15, ours, baseline)),
          limit: 3,
        },
      ];
    }),
  );
}
