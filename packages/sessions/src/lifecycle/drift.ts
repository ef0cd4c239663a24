import type { LaunchPlan, Resolver, Warning } from '@slipway/launch';
import pLimit from 'p-limit';
import type { Context } from '../context.js';
import {
  digestEnvironment,
  digestOf,
  digestRows,
  readLaunchDigest,
  stampOf,
  type LaunchDigest,
} from '../records/launch-digest.js';
import { loadRecord, type SessionRecord } from '../records/session.js';
import { findPendingChoices } from './choices.js';

export interface VariableChange {
  readonly name: string;
  readonly change: 'added' | 'changed' | 'removed';
  /** The layer that gives it now, or that gave a removed one. */
  readonly layer: string;
}

/** What a restart would change for a session. */
export interface Drift {
  readonly name: string;
  readonly changes: readonly VariableChange[];
  /** The agent's program has been replaced, as by an upgrade. */
  readonly program?: boolean;
  /** What a later start has changed: `args`, `env`, `model`, `mode`, `effort` or `approve`. */
  readonly settings?: readonly string[];
  /** Why that is not known. */
  readonly problem?: Warning;
}

// So that a value such as `$(date +%s)` differs between two probes.
const BETWEEN_PROBES_MS = 1100;
const NOT_RECORDED = {
  code: 'NOT_RECORDED',
  message: 'It was started by an earlier release, which kept no record of its environment',
  hint: 'Restart it once.',
};

/** The names whose rows have changed since the agent started, and whether a restart would change anything. It runs nothing. */
export async function findStaleness(
  context: Context,
  record: SessionRecord,
): Promise<{ rows: string[]; isStale: boolean } | undefined> {
  const [launched, resolver] = await Promise.all([
    readLaunchDigest(context, record),
    context.sharedResolver(),
  ]);
  const hasNewChoices = findPendingChoices(record).length > 0;
  if (!launched || !resolver) return hasNewChoices ? { rows: [], isStale: true } : undefined;
  const now = digestRows(launched.key, resolver, record);
  const rows = Object.keys({ ...launched.rows, ...now }).filter((name) => launched.rows[name] !== now[name]);
  const hasNewProgram = stampOf(launched.program.path) !== launched.program.stamp;
  return { rows, isStale: rows.length > 0 || hasNewProgram || hasNewChoices };
}

/** It probes the shell and runs the value commands, once for each folder. */
export function findDrift(context: Context, names: readonly string[]): Promise<Drift[]> {
  const resolvers = new Map<string, Promise<Resolver>>();
  const open = (cwd: string, round: number): Promise<Resolver> => {
    if (!resolvers.has(`${round} ${cwd}`))
      resolvers.set(`${round} ${cwd}`, openFresh(context, cwd, round * BETWEEN_PROBES_MS));
    return resolvers.get(`${round} ${cwd}`) as Promise<Resolver>;
  };

  async function compare(name: string): Promise<Drift> {
    const record = await loadRecord(context, name);
    const launched = await readLaunchDigest(context, record);
    const pending = findPendingChoices(record);
    const settings = pending.length > 0 ? pending : undefined;
    if (!launched) return { name, changes: [], settings, problem: NOT_RECORDED };
    const { plan } = await context.transportOf(record).prepare(await open(record.cwd, 0), record);
    const changes = await findChanges(context, launched, plan, () => open(record.cwd, 1));
    return {
      name,
      changes,
      settings,
      program: stampOf(plan.program) !== launched.program.stamp || undefined,
    };
  }

  return pLimit(4).map(names, (name) =>
    compare(name).catch(({ code = 'FAILED', message, hint }: Error & Partial<Warning>) => {
      context.options.signal?.throwIfAborted();
      return { name, changes: [], problem: { code, message, hint } };
    }),
  );
}

/** For a command that runs beside a session's agent. */
export async function warnIfNewer(
  context: Context,
  record: SessionRecord,
  plan: LaunchPlan,
): Promise<Warning[]> {
  const launched =
    record.desired === 'running' && plan.cwd === record.cwd
      ? await readLaunchDigest(context, record)
      : undefined;
  const changes = launched
    ? await findChanges(context, launched, plan, () => openFresh(context, record.cwd, 0)).catch(() => [])
    : [];
  const names = changes
    .map(({ name }) => name)
    .filter((name) => plan.resolution.explain(name)?.layer !== 'call');
  const message = `This environment is newer than that of the agent in ${record.name}: they differ in ${names.join(', ')}`;
  return names.length > 0
    ? [
        {
          code: 'SESSION_STALE',
          message,
          hint: `\`slipway restart ${record.name}\` gives the agent this one.`,
        },
      ]
    : [];
}

async function openFresh(context: Context, cwd: string, afterMs: number): Promise<Resolver> {
  await context.pause(afterMs);
  return context.resolver(cwd, { shellCache: undefined, startsNothing: true });
}

/** `again` opens another resolver, whose probe shows what is new in every shell. */
async function findChanges(
  context: Context,
  launched: LaunchDigest,
  plan: LaunchPlan,
  again: () => Promise<Resolver>,
): Promise<VariableChange[]> {
  const { shell, path } = plan.resolution;
  const fault = shell?.failure ?? shell?.warnings.find(({ code }) => code === 'HOOK_FAILED');
  if (fault) throw Object.assign(new Error(fault.message), fault);

  const now = digestEnvironment(context, launched.key, plan);
  const changes = Object.entries({ ...launched.variables, ...now.variables }).flatMap(
    ([name, { layer }]): VariableChange[] => {
      const [before, after] = [launched.variables[name]?.digest, now.variables[name]?.digest];
      const isSame = name === 'PATH' ? launched.folders.join() === now.folders.join() : before === after;
      return isSame ? [] : [{ name, change: !before ? 'added' : after ? 'changed' : 'removed', layer }];
    },
  );
  const isFromShell = ({ name, change, layer }: VariableChange): boolean =>
    name === 'PATH' ||
    (change === 'changed' && layer === 'login-shell' && launched.variables[name]?.layer === layer);
  if (!changes.some(isFromShell)) return changes.sort(byName);

  const other = (await (await again()).probe()).env;
  const unsteady = path.filter(
    ({ folder, layer }) => layer === 'login-shell' && !other.PATH?.split(':').includes(folder),
  );
  const unsteadyDigests = unsteady.map(({ folder }) => digestOf(launched.key, folder));
  const hasSamePath =
    now.folders.length === launched.folders.length &&
    now.folders.every(
      (digest, index) => digest === launched.folders[index] || unsteadyDigests.includes(digest),
    );
  const isNoise = ({ name }: VariableChange): boolean =>
    name === 'PATH' ? hasSamePath : other[name] !== shell?.env[name] || tellsTheTime(other[name] ?? '');
  return changes.filter((change) => !isFromShell(change) || !isNoise(change)).sort(byName);
}

const byName = (a: VariableChange, b: VariableChange): number => (a.name < b.name ? -1 : 1);

/** Such as `$(date +%F)`, which two probes in a row would not show to be unsteady. */
function tellsTheTime(value: string): boolean {
  // Sweden writes dates as ISO does.
  const [date = '', time = ''] = new Date().toLocaleString('sv').split(' ');
  const signs = [date, date.replaceAll('-', ''), time.slice(0, 5), String(Date.now()).slice(0, 7)];
  return signs.some((sign) => value.includes(sign));
}
