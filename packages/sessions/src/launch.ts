import { randomUUID } from 'node:crypto';
import { join, resolve } from 'node:path';
import type { LaunchPlan, Resolver } from '@slipway/launch';
import { updateFile } from '@slipway/store';
import { stopProcessTree } from '@slipway/subprocess';
import type { Tmux } from '@slipway/tmux';
import type { Context } from './context.js';
import { SessionError } from './error.js';
import { inspect, isLive, notRunning, type Observation } from './observe.js';
import { saveRecord, type SessionRecord } from './record.js';

/** All that a start needs, worked out before anything is ended or locked: a password manager may take minutes. */
export interface Prepared {
  readonly resolver: Resolver;
  readonly plan: LaunchPlan;
  /** For a record, which may have moved on to another conversation meanwhile. */
  finish(record: SessionRecord): { argv: string[]; fields: Pick<SessionRecord, 'driver' | 'conversation'> };
}

const STAGGER_MS = 1000;
const STOP_GRACE_MS = 3000;
const READY_MS = 30_000;

export async function prepare(
  context: Context,
  { name, agent: id, cwd, env }: Pick<SessionRecord, 'name' | 'agent' | 'cwd' | 'env'>,
): Promise<Prepared> {
  const resolver = await context.resolver(cwd);
  const plan = await resolver.plan({ agent: id, session: { name, env }, unattended: true });
  const { terminal, family = id } = resolver.catalog.get(id);
  const command = [plan.command, ...plan.args];

  const finish: Prepared['finish'] = ({ args, conversation }) => {
    if (!terminal) return { argv: [...command, ...args], fields: { driver: undefined, conversation } };
    const driver = { family, configFolder: resolve(cwd, terminal.configFolder(plan.env)) };
    // Claude Code refuses to resume a conversation that was never prompted.
    const file =
      conversation && !conversation.cleared
        ? (conversation.file ?? terminal.findTranscript?.(driver.configFolder, conversation.id))
        : undefined;
    if (conversation && file)
      return {
        argv: [...command, ...terminal.resume(args, conversation.id)],
        fields: { driver, conversation: { id: conversation.id, file } },
      };
    const started = terminal.start(args, randomUUID());
    return {
      argv: [...command, ...started.args],
      fields: { driver, conversation: started.id ? { id: started.id } : undefined },
    };
  };
  return { resolver, plan, finish };
}

/** Starts the agent in a new pane, in place of any that has the session's name. Under the session's lock. */
export async function launch(
  context: Context,
  record: SessionRecord,
  { resolver, plan, finish }: Prepared,
): Promise<void> {
  const probe = await (await context.tmux()).probe();
  if (probe.server === 'failed')
    throw new SessionError('PROBE_FAILED', probe.error.message, probe.error.hint);
  const tmux = await (probe.server === 'gone' ? context.findTmux(resolver) : context.tmux());
  if (plan.resolution.agent?.family) await stagger(context);

  const { argv, fields } = finish(record);
  const next = {
    ...record,
    ...fields,
    desired: 'running' as const,
    startedAt: Date.now(),
    pane: undefined,
    problem: undefined,
  };
  // Before the pane exists, so that no agent ever runs without a record.
  await saveRecord(context, record.name, next);
  await tmux.killSession(record.name);
  const pane = await tmux.createSession({ name: record.name, argv, cwd: plan.cwd, env: plan.env });
  await saveRecord(context, record.name, { ...next, pane });
}

/** Ends the agent and all that it started. Under the session's lock. */
export async function terminate(tmux: Tmux, seen: Observation): Promise<void> {
  if (seen.state === 'unknown') throw notRunning(seen);
  // Only a pid that the live server has just confirmed.
  if (isLive(seen)) await stopProcessTree(seen.pane.pid, STOP_GRACE_MS);
  await tmux.killSession(seen.record.name);
}

/** Until it is ready, at a dialog, or over. An agent that exits at once is caught here. */
export async function settleStart(context: Context, name: string): Promise<Observation> {
  const tmux = await context.tmux();
  for (const deadline = performance.now() + READY_MS; ;) {
    await context.pause(200);
    const seen = await inspect(context, tmux, name);
    if (seen.state !== 'starting' || seen.turn === 'waiting' || performance.now() > deadline) return seen;
  }
}

// Agents that start together race to refresh one OAuth token, and the losers are logged out.
async function stagger(context: Context): Promise<void> {
  let due = Date.now();
  await updateFile(join(context.home.run, 'last-start'), (last) => {
    const next = Number(last?.toString()) + STAGGER_MS;
    // Further ahead than any line of starts means that the clock was set back.
    if (next > due && next < due + 60_000) due = next;
    return String(due);
  });
  await context.pause(Math.max(0, due - Date.now()));
}
