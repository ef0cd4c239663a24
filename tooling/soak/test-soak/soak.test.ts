// The seed fixes the prompts and the order of the faults. Where each fault lands is up to the machine.
import { setTimeout as delay } from 'node:timers/promises';
import { processesOf } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { auditFiles, auditPrompts, findSecretInArgvs, measureUnattended, type Sent } from './audit.js';
import { FAULTS } from './faults.js';
import { createWorld, SECRET, STUCK, type World } from './world.js';

const seed = Number(process.env.SOAK_SEED ?? 1);
const prompts = Number(process.env.SOAK_PROMPTS ?? 2000);
const sessions = Number(process.env.SOAK_SESSIONS ?? 20);
const SENDERS = 4;
const SETTLE = { timeout: 300_000, interval: 1000 };

const picks = (offset: number): number[] =>
  fc.sample(fc.noBias(fc.nat()), { seed: seed + offset, numRuns: prompts });

/** As a careful script would: a sender that was killed is run again with the same id. */
async function send(world: World, index: number, pick: number, sent: Sent[]): Promise<void> {
  const [channel, linked] = pick % 10 === 0 ? Object.entries(world.channels)[(pick / 10) % 2]! : [];
  const name = linked ?? world.names[Math.floor(pick / 10) % world.names.length]!;
  const mark = `p${index}`;
  // Some are long enough to take two tmux calls.
  const text = `#${mark}-for-${name}# ${'lorem ipsum\n'.repeat(pick % 7 === 0 && !channel && !world.isReal(name) ? 2000 : 1)}end`;
  if (channel)
    return void sent.push({
      name,
      mark,
      text,
      id: `slack:${channel}:${world.slack.say(text, { channel }).ts}`,
    });

  const item: Sent = { name, mark, text, id: mark };
  sent.push(item);
  for (let tries = 0; !item.told; tries++) {
    const { stdout } = await world.cli(['send', name, '-', '--id', mark, '--json', '--timeout', '2s'], text);
    if (stdout || tries > 10) item.told = JSON.parse(stdout).receipt;
  }
  // Otherwise one outage would use up the prompts.
  if (item.told === 'failed') await delay(2000);
}

test(
  `${prompts} prompts to ${sessions} sessions, with seed ${seed}`,
  { timeout: 400_000 + prompts * 1000 },
  async (context) => {
    const world = await createWorld(context, sessions);
    const { cli, names, slack } = world;
    const scheduled = names.filter((_, index) => index % 4 === 1 || index === 0);
    for (const name of scheduled)
      await cli(['schedule', 'add', name, '--name', name, '--cron', '*/10 * * * * *', `#clock-for-${name}#`]);

    const [sent, leaks]: [Sent[], string[]] = [[], []];
    const tally: Record<string, number> = {};
    const pending = picks(0).entries();
    const senders = Array.from({ length: SENDERS }, async () => {
      for (const [index, pick] of pending) await send(world, index, pick, sent);
    });
    const watching = setInterval(() => leaks.push(...findSecretInArgvs(world)), 200);
    const kinds = Object.keys(FAULTS);
    for (const [round, pick] of picks(1).entries()) {
      if (sent.length >= prompts && round >= kinds.length) break;
      await delay(1000 + (pick % (round < kinds.length ? 1500 : 4000)));
      // Each kind once, so that a short run has them all. After that tmux is spared more often, since 20 restores take long.
      const kind = kinds[round] ?? kinds[Math.floor(pick / 4000) % kinds.length]!;
      if (kind === 'tmux' && round >= kinds.length && pick % 3 > 0) continue;
      tally[`fault: ${kind}`] = (tally[`fault: ${kind}`] ?? 0) + 1;
      await FAULTS[kind]!(world, pick);
    }
    await Promise.all(senders);
    clearInterval(watching);

    await cli(['daemon', 'start']);
    for (const name of scheduled) await cli(['schedule', 'rm', name]);
    expect.soft((await cli(['ls'])).stdout).not.toContain("no session's record");
    for (const name of ['broken', 'passing']) await cli(['rm', name, '--force']);
    // The daemon gives up on an agent that was killed too often.
    for (const { name, problem } of await world.sessions.list())
      if (problem?.code === 'RESTART_LIMIT') await cli(['restart', name]);
    const restless = async () => [
      ...(await world.sessions.list()).filter(
        ({ state, turn, queued }) =>
          state !== 'running' || queued > 0 || turn === 'working' || turn === 'waiting',
      ),
      ...Object.keys(world.channels).flatMap((id) => {
        const { inbox, queued, display, readUntil } = JSON.parse(
          world.home.read(`.slipway/state/slack/${id}.json`),
        ).data;
        const unread = slack.messages.filter(
          ({ channel, user, ts }) => channel === id && user === 'U1' && ts > readUntil,
        );
        return [...inbox, ...queued, ...display.outbox, ...unread];
      }),
    ];
    // However few prompts came after the last faults, this one meets them.
    await send(world, prompts, 1, sent);
    for (const _ of [1, 2]) await delay(2000).then(() => expect.poll(restless, SETTLE).toEqual([]));

    expect.soft(await auditPrompts(world, sent, tally)).toEqual([]);
    const { turns } = await world.sessions.history({ session: STUCK });
    expect.soft(turns.map(({ outcome }) => outcome)).toContain('cut-off');
    expect.soft(turns.filter(({ outcome }) => outcome === 'open')).toEqual([]);
    const { endedWell, of } = await measureUnattended(world);
    expect.soft([endedWell, (await world.sessions.status('s0')).agent]).toEqual([of, 'second']);
    console.log(`${endedWell} of ${of} prompts ended well with no person.`, tally);
    const replies = slack.shown().filter((text) => text.startsWith('reply to p'));
    expect
      .soft([replies, slack.statuses.size, slack.shown().includes('👀')])
      .toEqual([[...new Set(replies)], 0, false]);
    expect.soft(slack.shown().filter((text) => text.includes(SECRET))).toEqual([]);
    expect.soft(await world.sessions.schedules.list()).toEqual([]);
    await cli(['daemon', 'stop']);
    expect.soft([...leaks, await world.tmux('list-buffers')]).toEqual(['']);
    for (const name of [...names, STUCK]) await cli(['stop', name]);
    await expect.poll(() => processesOf(world.home.home)).toEqual([]);
    // Only now, since a session with limits has a drainer, and so a lock, for as long as it runs.
    expect(auditFiles(world)).toEqual([]);
  },
);
