import { toProblem, type Problem } from '@slipway/errors';
import { channelOf, type CrewHome } from './home.js';
import type { Change, Plan, Step } from './plan.js';

export interface Applied extends Change {
  /** When a changed setting is in force, if not at once. */
  readonly applies?: 'after-turn' | 'at-start';
  readonly warnings?: readonly Problem[];
  /** It was not made, or only in part. */
  readonly error?: Problem;
}

export interface ApplyOptions {
  readonly onApplied?: (applied: Applied) => void;
  readonly signal?: AbortSignal;
}

type Result = Pick<Applied, 'applies' | 'warnings'>;

/** Makes the changes one after another. One that fails stops no other, and a new plan has what is left, also after a crash. */
export async function applyCrew(
  { steps, owner }: Plan,
  home: CrewHome,
  { onApplied, signal }: ApplyOptions = {},
): Promise<Applied[]> {
  const applied: Applied[] = [];
  const kept = new Set<string>();
  // First, since a channel may pass from one session to another.
  for (const step of steps) {
    const channel =
      step.type === 'session' &&
      step.change?.fields?.includes('slack') &&
      channelOf(home, step.settings.name);
    if (channel) await home.linkChannel(channel, null);
  }
  const schedules = steps.some(({ type }) => type === 'removal')
    ? await home.sessions.schedules.listSettings()
    : [];
  for (const step of steps) {
    const { change } = step;
    // A session whose work keeps it from being removed keeps its schedules too.
    if (
      step.type === 'removal' &&
      change?.kind === 'schedule' &&
      schedules.some(({ name, session }) => name === change.name && kept.has(session))
    )
      continue;
    const result = await takeStep(step, owner, home).catch((error: unknown) => {
      signal?.throwIfAborted();
      if (!change) throw error;
      if (change.kind === 'session') kept.add(change.name);
      return { error: toProblem(error) };
    });
    if (!change) continue;
    applied.push({ ...change, ...result });
    onApplied?.({ ...change, ...result });
  }
  return applied;
}

async function takeStep(step: Step, owner: string, home: CrewHome): Promise<Result> {
  const { sessions } = home;
  if (step.type === 'session') return applySession(step, owner, home);
  if (step.type === 'schedule') await sessions.schedules.add({ ...step.schedule, owner });
  else await (step.change.kind === 'session' ? sessions : sessions.schedules).remove(step.change.name);
  return {};
}

async function applySession(
  { settings, wanted, present, change }: Extract<Step, { type: 'session' }>,
  owner: string,
  home: CrewHome,
): Promise<Result> {
  const [{ sessions }, { name }, { stopped, slack, prompt }] = [home, settings, wanted];
  if (present && stopped && present.state !== 'stopped') await sessions.stop(name);
  const { applies = 'now' } = present ? await sessions.configure({ ...settings, owner }) : {};
  const mustStart =
    !stopped && (present?.state === 'down' || (present?.state === 'stopped' && stopped === false));
  const started = present
    ? mustStart && (await sessions.restart(name))
    : await sessions.start({ ...settings, prompt, owner });
  if (!present && stopped) await sessions.stop(name);
  if (slack && (!present || change?.fields?.includes('slack'))) await home.linkChannel(slack, name);
  if (started && started.session.state === 'exited') throw new Error('Its agent exited at once');
  return {
    ...(applies !== 'now' && !started && { applies }),
    ...(started && started.warnings.length > 0 && { warnings: started.warnings }),
  };
}
