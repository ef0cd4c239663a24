// What is the same for every program that runs in a pane: its start, its liveness, its text and its end.
import { createHash } from 'node:crypto';
import { toProblem, type Problem } from '@slipway/errors';
import type { PlanRequest, Resolver } from '@slipway/launch';
import type { SessionRecord } from '@slipway/session-store';
import { stopMarkedProcesses, stopProcessTree } from '@slipway/subprocess';
import { livenessOf, type PaneState, type SessionOptions } from '@slipway/tmux';
import type { TransportContext } from '../context.js';
import { notRunning } from '../not-running.js';
import { Survey } from '../survey.js';
import type { Observation, PendingRun, Transport } from '../transport.js';
import type { PaneServer } from './server.js';

export interface PaneObservation extends Omit<Observation, 'dialog'> {
  /** Also after its program has exited. */
  readonly pane?: PaneState;
}

// A record is saved just before its pane is made. After this long, whoever was making it has died.
const PANE_DUE_MS = 20_000;
const STOP_GRACE_MS = 3000;
// Whatever the agent starts inherits this variable, and is found by it even after it has left its parent and its process session.
const OWNER_VARIABLE = 'SLIPWAY_OWNER';

/** What the resolver is asked for a session's agent. */
export function requestFor(context: TransportContext, record: SessionRecord): PlanRequest {
  const { agent, name, env } = record;
  return {
    agent,
    session: { name, env },
    laterArgs: record.args,
    unattended: true,
    overrides: { [OWNER_VARIABLE]: ownerOf(context, record) },
  };
}

function ownerOf({ home }: TransportContext, { name, createdAt }: SessionRecord): string {
  return createHash('sha256').update(`${home.root} ${name} ${createdAt}`).digest('hex').slice(0, 20);
}

/** A run in a new pane, in place of any that has the session's name. */
export async function planPane(
  server: PaneServer,
  resolver: Resolver,
  program: Pick<SessionOptions, 'name' | 'argv' | 'cwd' | 'env'>,
  changes: Partial<SessionRecord>,
): Promise<PendingRun> {
  const tmux = await server.connectToLaunch(resolver);
  return {
    changes: { ...changes, pane: undefined },
    async start() {
      await tmux.killSession(program.name);
      return { pane: await tmux.createSession(program) };
    },
  };
}

/** As far as tmux knows. A program that is alive counts as `starting` until its transport knows more. */
export async function observePane(
  server: PaneServer,
  record: SessionRecord,
  survey: Pick<Survey, 'share' | 'isOfAll'>,
): Promise<PaneObservation> {
  const probe = await server.probe(survey);
  const absent = { record, turn: 'unknown', isAlive: false } as const;
  const isStopped = record.desired === 'stopped';
  if (!record.pane) {
    const isDue = Date.now() - record.startedAt < PANE_DUE_MS && !record.problem;
    return { ...absent, state: isStopped ? 'stopped' : isDue ? 'starting' : 'lost' };
  }

  const liveness = livenessOf(probe, record.pane);
  if (liveness.state === 'unknown') return unknownBecause(record, liveness.error);
  if (liveness.state === 'alive')
    return {
      record,
      state: 'starting',
      turn: 'unknown',
      isAlive: true,
      pane: liveness.pane,
      pid: liveness.pane.pid,
    };
  if (isStopped) return { ...absent, state: 'stopped' };
  const pane = liveness.state === 'dead' ? liveness.pane : undefined;
  return pane
    ? {
        ...absent,
        state: 'exited',
        pane,
        endedAt: pane.deadAt && Math.min(Date.now(), pane.deadAt * 1000 + 999),
        exit: { code: pane.exitCode, signal: pane.signal },
      }
    : { ...absent, state: 'lost' };
}

function unknownBecause(record: SessionRecord, cause: Problem): PaneObservation {
  return { record, state: 'unknown', turn: 'unknown', isAlive: false, problem: toProblem(cause) };
}

export function requirePane(observation: PaneObservation): PaneState {
  if (!observation.pane) throw notRunning(observation);
  return observation.pane;
}

/** What concerns the server as a whole. One transport offers it for all. */
export function serverOperations(
  server: PaneServer,
): Required<Pick<Transport, 'listRunning' | 'endUnrecorded' | 'findDamage'>> {
  const listPanes = async (survey: Survey): Promise<PaneState[]> => {
    const probe = server.wasStarted ? await server.probe(survey) : undefined;
    if (probe?.server === 'failed' && !survey.isOfAll) throw probe.error;
    return probe?.server === 'running' ? [...probe.panes] : [];
  };
  return {
    listRunning: async (survey) =>
      new Map((await listPanes(survey)).flatMap(({ session, pid, dead }) => (dead ? [] : [[session, pid]]))),
    async endUnrecorded(name) {
      const panes = (await listPanes(new Survey())).filter(({ session }) => session === name);
      for (const { pid, dead } of panes) if (!dead) await stopProcessTree(pid, STOP_GRACE_MS);
      if (panes.length > 0) await (await server.connect()).killSession(name);
    },
    findDamage: () => server.findDamage(),
  };
}

export function paneOperations(
  context: TransportContext,
  server: PaneServer,
): Pick<Transport<PaneObservation>, 'end' | 'readDisplay' | 'planAttach' | 'tidy' | 'isQuietSince'> {
  return {
    async isQuietSince({ pane }, time, survey) {
      const liveness = pane && livenessOf(await server.probe(survey), pane);
      // tmux counts whole seconds.
      return liveness?.state === 'alive' && ((liveness.pane.outputAt ?? Infinity) + 1) * 1000 < time;
    },
    async end({ record, pid }) {
      // Only a pid that the live server has just confirmed.
      if (pid !== undefined) await stopProcessTree(pid, STOP_GRACE_MS);
      await stopMarkedProcesses(OWNER_VARIABLE, ownerOf(context, record), STOP_GRACE_MS);
      await (await server.connect()).killSession(record.name);
    },
    async readDisplay(observation, history) {
      const pane = requirePane(observation);
      return (await (await server.connect()).capture(pane, { history })).text;
    },
    async planAttach(observation) {
      requirePane(observation);
      const { command, args, env } = (await server.connectToAttach()).attachCommand(observation.record.name);
      return { command, args, env: env as Record<string, string>, cwd: context.home.run, warnings: [] };
    },
    tidy: () => server.tidy(),
  };
}
