import { setTimeout as delay } from 'node:timers/promises';
import { createResolver, type LaunchPlan, type Resolver, type ResolverOptions } from '@slipway/launch';
import { FileCache, readRecord, setAsideDamaged, updateFile, updateRecord } from '@slipway/store';
import { findChanges, type VariableChange } from './changes.js';
import { digestLaunch, digestRows, FORMAT, stampOf, type LaunchDigest } from './digest.js';
import { UNCACHED, type OpenResolver, type Run } from './types.js';

export interface DriftOptions {
  /** Where the digests of a name's latest run are kept. */
  readonly fileOf: (name: string) => string;
  /** Default: a clean one, as a service would have. */
  readonly openResolver?: OpenResolver;
  /** The caller's environment. What comes only from that, such as its display, is not compared. */
  readonly env: ResolverOptions['env'];
  readonly files?: FileCache;
  readonly signal?: AbortSignal;
}

export interface Difference {
  readonly changes: readonly VariableChange[];
  /** The program's file has been replaced, as by an upgrade. */
  readonly hasNewProgram: boolean;
}

/** Each comparison gives nothing for a run that was not recorded. */
export interface EnvDrift {
  /** A resolver like those of the comparisons, to plan a run with. */
  resolverFor(cwd: string): Promise<Resolver>;
  /** `plan` is what the run is started with, and `resolver` has made it. */
  record(run: Run, plan: LaunchPlan, resolver: Resolver): Promise<void>;
  forget(name: string): Promise<void>;
  /** The names whose rows in preferences have changed. It runs nothing, so it suits a poll. */
  compareRows(run: Run, resolver: Resolver): Promise<{ rows: string[]; hasNewProgram: boolean } | undefined>;
  /** With a plan that the caller has already. */
  comparePlan(run: Run, plan: LaunchPlan): Promise<VariableChange[] | undefined>;
  /** Gives a function that plans a run anew. All its calls share one probe, and one run of the value commands, for each folder. */
  createComparer(): (
    run: Run,
    planWith: (resolver: Resolver) => Promise<LaunchPlan>,
  ) => Promise<Difference | undefined>;
}

// So that a value such as `$(date +%s)` differs between two probes.
const BETWEEN_PROBES_MS = 1100;

export function openDrift(options: DriftOptions): EnvDrift {
  const { fileOf, env, files = new FileCache(), signal } = options;
  const { openResolver = (cwd, more) => createResolver({ env, cwd, clean: true, signal, ...more }) } =
    options;

  async function read({ name, startedAt }: Run): Promise<LaunchDigest | undefined> {
    const file = fileOf(name);
    const stored = await files.read(file, () => readRecord(file, FORMAT)).catch(() => undefined);
    return stored?.run === startedAt ? stored : undefined;
  }

  /** Gives a function that opens one resolver for each folder, after a pause. */
  function shareResolvers(afterMs: number): (cwd: string) => Promise<Resolver> {
    const resolvers = new Map<string, Promise<Resolver>>();
    return (cwd) => {
      const resolver =
        resolvers.get(cwd) ?? delay(afterMs, undefined, { signal }).then(() => openResolver(cwd, UNCACHED));
      resolvers.set(cwd, resolver);
      return resolver;
    };
  }

  return {
    resolverFor: (cwd) => openResolver(cwd, {}),
    async record(run, plan, resolver) {
      const file = fileOf(run.name);
      await setAsideDamaged(file, FORMAT);
      await updateRecord(file, FORMAT, () => digestLaunch(run, plan, resolver, env));
    },
    forget: (name) => updateFile(fileOf(name), () => null),
    async compareRows(run, resolver) {
      const launched = await read(run);
      if (!launched) return undefined;
      const now = digestRows(launched.key, resolver, run);
      return {
        rows: Object.keys({ ...launched.rows, ...now }).filter((name) => launched.rows[name] !== now[name]),
        hasNewProgram: stampOf(launched.program.path) !== launched.program.stamp,
      };
    },
    async comparePlan(run, plan) {
      const launched = await read(run);
      return launched && findChanges(env, launched, plan, () => openResolver(run.cwd, UNCACHED));
    },
    createComparer() {
      const [first, second] = [shareResolvers(0), shareResolvers(BETWEEN_PROBES_MS)];
      return async (run, planWith) => {
        const launched = await read(run);
        if (!launched) return undefined;
        const plan = await planWith(await first(run.cwd));
        const changes = await findChanges(env, launched, plan, () => second(run.cwd));
        return { changes, hasNewProgram: stampOf(plan.program) !== launched.program.stamp };
      };
    },
  };
}
