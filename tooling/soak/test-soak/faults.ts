import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { processesOf } from '@slipway/testkit';
import { STUCK, type World } from './world.js';

type Fault = (world: World, pick: number) => Promise<unknown>;

/** Only among the processes of this scratch home. */
function kill({ home }: World, matches: (process: { pid: number; argv: string }) => boolean): void {
  for (const { pid } of processesOf(home.home).filter(matches)) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has just ended.
    }
  }
}

async function fill({ root }: World, pick: number, write: (file: string) => void): Promise<void> {
  try {
    mkdirSync(`${root}/ballast`);
    for (let count = 0; ; count++) write(`${root}/ballast/${count}`);
  } catch {
    await delay(500 + (pick % 2500));
  }
  rmSync(`${root}/ballast`, { recursive: true, force: true });
}

async function killPane(world: World, names: readonly string[], pick: number): Promise<void> {
  const name = names[pick % names.length]!;
  const pid = Number(await world.tmux('list-panes', '-t', `=${name}:`, '-F', '#{pane_pid}'));
  world.kills.push({ name, at: Date.now() });
  kill(world, (found) => found.pid === pid);
}

const senders: Fault = async (world) =>
  kill(world, ({ argv }) => /slipway\.cjs (send|queue drain)/.test(argv));

export const FAULTS: Record<string, Fault> = {
  // First, so that the other faults meet these turns.
  async 'turns that never end'({ cli }) {
    for (const text of ['hang', 'ask execute', 'deaf', 'ask execute'])
      await cli(['send', STUCK, text, '--timeout', '1ms']);
  },
  async 'expired key'({ api, home }) {
    home.write('generation', String(++api.generation));
  },
  senders,
  'senders again': senders,
  async daemon(world, pick) {
    kill(world, ({ argv }) => argv.includes('daemon run'));
    await delay(pick % 2000);
    await world.cli(['daemon', 'start']);
  },
  agent: (world, pick) =>
    killPane(
      world,
      world.names.filter((name) => !world.isAcp(name)),
      pick,
    ),
  host: (world, pick) => killPane(world, world.names.filter(world.isAcp), pick),
  async 'agent under a host'(world, pick) {
    const agents = processesOf(world.home.home).filter(({ argv }) =>
      /scripted-agent|claude-agent-acp/.test(argv),
    );
    kill(world, ({ pid }) => pid === agents[pick % agents.length]?.pid);
  },
  'no space': (world, pick) => fill(world, pick, (file) => writeFileSync(file, Buffer.alloc(1024 * 1024))),
  'no inodes': (world, pick) => fill(world, pick, (file) => writeFileSync(file, '')),
  "tmux's socket": async ({ root }) => rmSync(`${root}/run/tmux.sock`, { force: true }),
  async 'damaged files'({ root }, pick) {
    for (const file of ['tmux', 'sessions/broken', 'queues/broken'])
      writeFileSync(`${root}/state/${file}.json`, '{"cut'.slice(pick % 6));
    await delay(2000);
  },
  async "a dead owner's lock"({ root, names }, pick) {
    // As from before a reboot, under another host name.
    const folder = `${root}/run/session-${names[pick % names.length]}.lock`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${root}/run/claim`, '');
    utimesSync(`${root}/run/claim`, 1, 1);
    await rename(`${root}/run/claim`, `${folder}/1-aaaa-bbbb-cccc`).catch(() => {});
  },
  'rm beside starts': ({ cli }) => {
    const start = () => cli(['start', 'rec', '--name', 'passing', '--ensure']);
    return start().then(() => Promise.all([cli(['rm', 'passing']), start(), cli(['restart', 'passing'])]));
  },
  async outage({ api }, pick) {
    api.isDown = true;
    await delay(4000 + (pick % 4000));
    api.isDown = false;
  },
  // The reset is hours away, so its sessions stay with their second account.
  async 'usage limit'({ api }) {
    api.isFirstSpent = true;
  },
  socket: async ({ slack }) => slack.drop(),
  async tmux(world) {
    const pid = Number(await world.tmux('display', '-p', '#{pid}'));
    world.kills.push({ name: '*', at: Date.now() });
    kill(world, (found) => found.pid === pid);
    await delay(8000);
  },
};
