// Electron's IPC, like a worker's port, takes only what `structuredClone` does.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { connectAgent, type PromptOptions } from '@slipway/acp-client';
import { createCatalog } from '@slipway/agents';
import { readCrew } from '@slipway/crew';
import { runChecks } from '@slipway/doctor';
import { mergeLayers } from '@slipway/env-layers';
import { describeShell, planExecLine } from '@slipway/exec-line';
import { createResolver } from '@slipway/launch';
import { readPreferences } from '@slipway/preferences';
import { openScheduler } from '@slipway/scheduler';
import { openSessions } from '@slipway/sessions';
import { findDamagedRecords } from '@slipway/slack-bridge';
import { need, scratch, scriptedAgent, type Scratch } from '@slipway/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { HANDLES } from './handles.js';
import { findLiveMembers } from './live-members.js';

const PACKAGES = join(import.meta.dirname, '../../../packages');
const SECRET = 'made-up-secret';

async function catchAsked(home: Scratch, prompt: string): Promise<object | undefined> {
  const [command = '', ...args] = scriptedAgent();
  const agent = await connectAgent({ command, args, env: home.env, cwd: home.home, takesQuestions: true });
  onTestFinished(() => agent.close());
  let asked: object | undefined;
  function decline(request: object): false {
    asked = request;
    return false;
  }
  const options: PromptOptions = { onPermission: decline, onQuestion: decline, lateTextMs: 0 };
  await (await agent.newSession()).prompt(prompt, options);
  return asked;
}

const planLaunch = async ({ env }: Scratch) =>
  (await createResolver({ env })).plan({ agent: 'claude', command: ['true'], overrides: { KEY: SECRET } });
const planLine = ({ env, home }: Scratch) =>
  planExecLine({ shell: '/bin/sh', argv: ['true'], cwd: home, env, overrides: { KEY: SECRET } });

/** A real value of each type that is data and has live members too. */
const SAMPLES: Record<string, (home: Scratch) => unknown> = {
  'acp-client.PermissionRequest': (home) => catchAsked(home, 'ask edit'),
  'acp-client.Question': (home) => catchAsked(home, 'form'),
  'agents.Agent': () => createCatalog(new Map([['work', { extends: 'claude' }]])).get('work'),
  'agents.Catalog': () => createCatalog(new Map([['odd', { extends: 'none' }]])),
  'agents.ScreenDriver': () => createCatalog().get('claude').screen,
  'agents.TerminalDriver': () => createCatalog().get('claude').terminal,
  'crew.Crew': () => readCrew({ content: 'sessions: {}', file: 'crew.yaml', folder: '/', userHome: '/' }),
  async 'doctor.OfferedFix'({ env, home }) {
    const fix = { description: 'Mend it', apply() {} };
    const run = () => ({ status: 'fail', summary: '', fix }) as const;
    return (await runChecks([{ id: 'a', run }], { env, cwd: home }))[0]?.fix;
  },
  'env-layers.LayeredEnv': () => mergeLayers([{ name: 'a', vars: { A: 'b' } }]),
  'exec-line.Shell': () => describeShell('/bin/bash'),
  'launch.Resolution': async (home) => (await planLaunch(home)).resolution,
  'preferences.Problem': async (home) =>
    (await readPreferences(home.write('preferences.json', '{"agent-env-vars": {"claude": 1}}'))).problems[0],
  async 'scheduler.findDamage()'(home) {
    home.write('schedules.json', '{');
    return (await openScheduler({ folder: home.home }).findDamage())[0];
  },
  async 'session-store.Damage.repair'(home) {
    home.write('.slipway/state/schedules.json', '{');
    return (await openSessions({ env: home.env }).findDamage())[0]?.repair;
  },
  async 'slack-bridge.findDamagedRecords()'(home) {
    home.write('C1.json', '{');
    return (await findDamagedRecords(home.home))[0];
  },
};

function listEntries(): Map<string, string> {
  return new Map(
    readdirSync(PACKAGES).flatMap((name) => {
      const manifest = JSON.parse(readFileSync(join(PACKAGES, name, 'package.json'), 'utf8'));
      return Object.entries<{ types?: string }>(manifest.exports).flatMap(([entry, { types }]) =>
        types ? [[name + entry.slice(1), join(PACKAGES, name, types)] as const] : [],
      );
    }),
  );
}

const live = findLiveMembers(listEntries(), HANDLES);

test('whatever a package gives is plain data, a handle, or has a sample here', () => {
  expect([...live.keys()].sort()).toEqual([...HANDLES, ...Object.keys(SAMPLES)].sort());
});

test.for(Object.entries(SAMPLES))('%s can be cloned, and keeps its live members', async ([name, make]) => {
  const sample = (await make(scratch())) as Record<string, unknown>;
  const members = live.get(name) ?? [];
  expect(members.some((member) => sample[member])).toBe(true);
  const data = Object.getOwnPropertyNames(sample).filter((key) => ![...members, 'toJSON'].includes(key));
  expect(Object.keys(structuredClone(sample))).toEqual(data);
});

test('every built-in agent can be cloned', () => {
  const { agents } = createCatalog();
  expect(structuredClone(agents)).toEqual(agents);
});

// Their types do not show the `toJSON` that keeps values out of logs.
test('a plan can be cloned with its values, and shows none in a log', async (context) => {
  need(context, 'tmux');
  const home = scratch({ '.slipway/preferences.json': '{"agents": {"mine": {"command": ["sleep", "60"]}}}' });
  const sessions = openSessions({ env: home.env, cli: false });
  await sessions.start({ name: 'a', agent: 'mine', cwd: home.home });
  const inSession = await sessions.planExec('a', { command: ['true'], overrides: { KEY: SECRET } });
  for (const plan of [planLine(home), await planLaunch(home), inSession]) {
    expect(JSON.stringify(structuredClone(plan))).toContain(SECRET);
    expect(JSON.stringify(plan) + inspect(plan, { depth: null })).not.toContain(SECRET);
  }
});
