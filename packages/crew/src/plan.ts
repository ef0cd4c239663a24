import { realpathSync } from 'node:fs';
import type { SessionSettings } from '@slipway/client/settings';
import { findDifferences } from './compare.js';
import { CrewError, type Fault, type KeyPath } from './error.js';
import { channelOf, type CrewHome, type PresentSession, type ScheduleEntry } from './home.js';
import type { Crew } from './read.js';
import type { CrewSession } from './schema.js';

export interface Change {
  readonly kind: 'session' | 'schedule';
  readonly name: string;
  /** `start` and `stop` are for a session whose settings stay. */
  readonly action: 'create' | 'update' | 'start' | 'stop' | 'remove';
  /** The keys of the file that differ. */
  readonly fields?: readonly string[];
}

/** Without `change`, it matches already and is only adopted. */
export type Step = { readonly change?: Change } & (
  | {
      readonly type: 'session';
      readonly settings: SessionSettings;
      readonly wanted: CrewSession;
      readonly present?: PresentSession;
    }
  | { readonly type: 'schedule'; readonly schedule: ScheduleEntry }
  | { readonly type: 'removal'; readonly change: Change }
);

export interface Plan {
  readonly owner: string;
  readonly changes: readonly Change[];
  readonly steps: readonly Step[];
}

type Schedules = Awaited<ReturnType<CrewHome['sessions']['schedules']['listSettings']>>;

const FIXED = ['agent', 'cwd', 'transport', 'worktree', 'branch'];

/** Checks the whole crew, and says what would change. It changes nothing. @throws {CrewError} */
export async function planCrew(
  crew: Crew,
  home: CrewHome,
  { prune = false }: { readonly prune?: boolean } = {},
): Promise<Plan> {
  const [sessions, schedules] = await Promise.all([
    home.sessions.listSettings(),
    home.sessions.schedules.listSettings(),
  ]);
  const faults = [...crew.faults];
  const steps: Step[] = [];
  const isLeaving = ({ settings, owner }: PresentSession): boolean =>
    prune && owner === crew.id && !Object.hasOwn(crew.sessions, settings.name);
  const scheduleNames = new Set<string>();

  for (const [name, wanted] of Object.entries(crew.sessions)) {
    const path = ['sessions', name];
    const step = planSession(
      name,
      wanted,
      sessions.find(({ settings }) => settings.name === name),
      home,
    );
    const fixed = step.change?.fields?.filter((key) => FIXED.includes(key)) ?? [];
    for (const key of fixed)
      faults.push({
        path: [...path, key],
        message: `is ${String(step.present?.settings[key as 'agent'] ?? 'not set')} for ${name}, and is fixed when a session is made. Remove the session first, or choose another name`,
      });
    if (step.change && wanted.agent !== undefined && fixed.length === 0)
      faults.push(...toFaults(path, await home.sessions.checkSettings(step.settings)));
    const rival = findRival(name, wanted.slack, crew, home.channels);
    if (rival !== undefined && !sessions.some((other) => other.settings.name === rival && isLeaving(other)))
      faults.push({ path: [...path, 'slack'], message: `is the channel of ${rival}` });
    if (step.change || step.present?.owner !== crew.id) steps.push(step);

    for (const [key, { prompt = '', ...rest }] of Object.entries(wanted.schedules ?? {})) {
      const at = [...path, 'schedules', key];
      const present = schedules.find((schedule) => schedule.name === key);
      const schedule = {
        ...rest,
        name: key,
        session: name,
        text: prompt.trimEnd(),
        paused: rest.paused ?? present?.paused,
      };
      const change = compareSchedule(schedule, present);
      if (scheduleNames.has(key) || (present && present.session !== name && present.owner !== crew.id))
        faults.push({ path: at, message: "is the name of another session's schedule too. Choose another" });
      else if (change && prompt && rest.cron !== undefined)
        faults.push(...toFaults(at, await home.sessions.schedules.check(schedule, step.settings)));
      scheduleNames.add(key);
      if (change || present?.owner !== crew.id) steps.push({ type: 'schedule', schedule, change });
    }
  }
  if (faults.length > 0) throw new CrewError(faults.map(crew.locate));

  const remove = (kind: Change['kind'], name: string): unknown =>
    steps.push({ type: 'removal', change: { kind, name, action: 'remove' } });
  for (const session of sessions.filter(isLeaving)) remove('session', session.settings.name);
  for (const { name, owner } of prune ? schedules : [])
    if (owner === crew.id && !scheduleNames.has(name)) remove('schedule', name);
  return { owner: crew.id, steps, changes: steps.flatMap(({ change }) => change ?? []) };
}

function planSession(
  name: string,
  wanted: CrewSession,
  present: PresentSession | undefined,
  home: CrewHome,
): Extract<Step, { type: 'session' }> {
  const { prompt: _prompt, schedules: _schedules, stopped, slack, cwd = '', ...rest } = wanted;
  const step = { type: 'session', settings: { ...rest, name, cwd }, wanted, present } as const;
  if (!present) return { ...step, change: { kind: 'session', name, action: 'create' } };

  // What says how a session is made has no meaning afterwards, and a transport that is not named is the one that it has.
  const { base, setup, transport, branch } = present.settings;
  const comparable = { transport, branch, ...step.settings, base, setup, cwd: realPathOf(cwd), slack };
  const differing = findDifferences(comparable, {
    ...present.settings,
    cwd: realPathOf(present.settings.cwd),
    slack: channelOf(home, name),
  });
  const fields = [...new Set([...differing, ...present.pending])];
  const run = stopped
    ? present.state !== 'stopped' && 'stop'
    : (present.state === 'down' || (present.state === 'stopped' && stopped === false)) && 'start';
  if (fields.length > 0)
    return {
      ...step,
      change: { kind: 'session', name, action: 'update', fields: run ? [...fields, 'stopped'] : fields },
    };
  return run ? { ...step, change: { kind: 'session', name, action: run } } : step;
}

function compareSchedule(wanted: ScheduleEntry, present?: Schedules[number]): Change | undefined {
  const change = { kind: 'schedule', name: wanted.name } as const;
  if (!present) return { ...change, action: 'create' };
  const { shown, owner: _, ...stored } = present;
  const timeZone = wanted.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  // A file that `show` has printed has the text with its secrets hidden.
  const text = wanted.text === shown.trimEnd() ? stored.text : wanted.text;
  const fields = findDifferences({ ...wanted, timeZone, text }, stored).map((key) =>
    key === 'text' ? 'prompt' : key,
  );
  return fields.length > 0 ? { ...change, action: 'update', fields } : undefined;
}

/** The other session that has this channel, and would keep it. */
function findRival(
  name: string,
  channel: string | undefined,
  { sessions }: Crew,
  channels: CrewHome['channels'],
): string | undefined {
  if (channel === undefined) return undefined;
  const first = Object.keys(sessions).find((other) => sessions[other]?.slack === channel);
  const linked = channels[channel];
  return first !== name
    ? first
    : linked !== undefined && !Object.hasOwn(sessions, linked)
      ? linked
      : undefined;
}

function toFaults(
  path: KeyPath,
  refusals: Awaited<ReturnType<CrewHome['sessions']['checkSettings']>>,
): Fault[] {
  return refusals.map(({ key, message, hint }) => ({
    path: key === undefined || key === 'name' ? path : [...path, key === 'text' ? 'prompt' : key],
    message: [message, hint].filter(Boolean).join('. ').replaceAll('\n', ' '),
  }));
}

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
