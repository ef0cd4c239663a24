import { describeStart } from '../probe/start.js';
import type { ShellEnvOptions } from '../types.js';
import { filesRead, runTraced } from './run.js';
import { readProfile } from './shells/fish.js';
import { Sources } from './sources.js';
import { chainOf, type Step } from './step.js';
import type { Place, StartupTimes } from './types.js';

interface LineTime extends Place {
  ms: number;
  /** The time within each line that it has led to. */
  readonly inner: Map<string, number>;
}

const MOST_LINES = 5;
const LEAST_MS = 50;
// A line is not named if one that it has led to accounts for this much of its time.
const EXPLAINED_SHARE = 0.7;

/** Where a start spends its time. Nothing, for a shell that cannot be traced. */
export async function timeStartup(options: ShellEnvOptions = {}): Promise<StartupTimes | undefined> {
  const sources = new Sources();
  const traced = await runTraced(
    describeStart(options),
    { name: 'SLIPWAY_UNUSED', withTimes: true },
    sources,
    options,
  );
  if (!traced) return undefined;
  const { outcome, steps, profile } = traced;
  const hasTimedOut =
    outcome.kind === 'timeout' || (outcome.kind === 'dump' && outcome.hookFault?.kind === 'timeout');
  const via = hasTimedOut ? chainOf(steps.at(-1)) : [];
  const stuck = via.pop();

  const lines = new Map<string, LineTime>();
  for (const [step, ms] of profile
    ? ownTimes(readProfile(profile, filesRead(steps), sources))
    : gaps(steps)) {
    const chain = new Map(chainOf(step).map((place) => [`${place.file}:${place.line}`, place]));
    const keys = [...chain.keys()];
    for (const [key, place] of chain) {
      const line = lines.get(key) ?? { ...place, ms: 0, inner: new Map<string, number>() };
      const inner = keys[keys.indexOf(key) + 1];
      line.ms += ms;
      if (inner) line.inner.set(inner, (line.inner.get(inner) ?? 0) + ms);
      lines.set(key, line);
    }
  }
  const slowest = [...lines.values()]
    .filter(
      ({ ms, inner }) => ms >= LEAST_MS && ![...inner.values()].some((part) => part > ms * EXPLAINED_SHARE),
    )
    .sort((a, b) => b.ms - a.ms)
    .slice(0, MOST_LINES)
    .map(({ file, line, ms }) => ({ file, line, ms: Math.round(ms) }));
  return { slowest, stuck: stuck && { ...stuck, via } };
}

/** Each step with the time until the next. */
function gaps(steps: readonly Step[]): [Step, number][] {
  return steps.map((step, index) => [
    step,
    Math.max(0, (steps[index + 1]?.time ?? 0) - (step.time ?? Infinity)),
  ]);
}

/** Each step with its time, less that of the steps within it. */
function ownTimes(steps: readonly Step[]): [Step, number][] {
  return steps.map((step) => [
    step,
    steps.reduce((ms, other) => ms - (other.parent === step ? (other.ms ?? 0) : 0), step.ms ?? 0),
  ]);
}
