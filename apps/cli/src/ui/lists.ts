// The lists that can hold the items of several hosts.
import type { Drift, Schedule, SessionStatus } from '@slipway/sessions';
import { formatLocalIso } from '@slipway/time';
import { age, counted, describeContext, describeOutcome, excerpt, renderTrouble } from './session.js';
import { oneLine } from './style.js';
import { columns, table } from './table.js';

export type OnHost<T> = T & { readonly host?: string };

const hostCell = ({ host }: OnHost<object>): string[] => (host === undefined ? [] : [host]);
const hostTitle = (items: readonly OnHost<object>[]): string[] =>
  items[0]?.host === undefined ? [] : ['HOST'];
const nameOf = ({ host, name }: OnHost<{ name: string }>): string => (host ? `${name} on ${host}` : name);

export function renderSessions(all: readonly OnHost<SessionStatus>[]): string[] {
  const rows = all.map((session) => {
    const { agent, preferredAgent = agent, queued, last, context, work } = session;
    const manner = [session.transport === 'acp' && 'acp', session.mode].filter(Boolean);
    return [
      ...hostCell(session),
      session.name,
      (preferredAgent === agent ? agent : `${agent} for ${preferredAgent}`) +
        (manner.length > 0 ? ` (${manner.join(', ')})` : ''),
      session.state + (session.blocked ? ', blocked' : session.stale ? ', stale' : ''),
      describeTurn(session),
      session.held ? `${queued}, held` : String(queued),
      last ? `${describeOutcome(last)} ${age(last.at)} ago` : '',
      context ? describeContext(context) : '',
      agent ? age(session.startedAt) : '',
      (session.branch ?? '') +
        (work && work.files + work.commits > 0
          ? ` (${counted(work.files, 'file')}, ${counted(work.commits, 'commit')})`
          : ''),
      session.cwd,
    ].map(oneLine);
  });
  const trouble = all.flatMap((session) => {
    const lines = renderTrouble(session);
    return lines.length > 0 ? ['', ...hostCell(session).map((host) => `With --host ${host}:`), ...lines] : [];
  });
  const titles = ['NAME', 'AGENT', 'STATE', 'TURN', 'QUEUED', 'LAST', 'CONTEXT', 'AGE', 'BRANCH', 'FOLDER'];
  return [...table([...hostTitle(all), ...titles], rows), ...trouble];
}

function describeTurn({ turn, turnSince, stalled, checking }: SessionStatus): string {
  if (checking) return 'checking';
  return turnSince ? `${turn} ${age(turnSince)}${stalled ? ', stalled' : ''}` : turn;
}

export function renderDrift(all: readonly OnHost<Drift>[]): string[] {
  const rows = all.flatMap((session) =>
    [
      ...session.changes.map(({ change, name, layer }) => [change, name, layer]),
      ...(session.settings ?? []).map((setting) => ['changed', setting, 'start']),
      ...(session.program ? [['changed', "the agent's program"]] : []),
    ].map((cells) => [...hostCell(session), session.name, ...cells].map(oneLine)),
  );
  return rows.length > 0 || all.some(({ problem }) => problem)
    ? columns(rows)
    : ['A restart would change nothing.'];
}

export function warningsOfDrift(all: readonly OnHost<Drift>[]): { message: string; hint?: string }[] {
  return all.flatMap((item) =>
    item.problem ? [{ ...item.problem, message: `${nameOf(item)}: ${item.problem.message}` }] : [],
  );
}

export function renderSchedules(all: readonly OnHost<Schedule>[]): string[] {
  const hasLooks = all.some((item) => item.if);
  const rows = all.map((item) => {
    const { name, session, cron, last, look, text } = item;
    const looked = hasLooks ? [look ? `${look.result} ${age(look.at)} ago` : ''] : [];
    const result =
      last &&
      `${last.receipt}${last.outcome === 'open' ? '' : `, ${describeOutcome(last)}`} ${age(last.at)} ago`;
    return [
      ...hostCell(item),
      name,
      session,
      cron,
      describeNext(item),
      result ?? '',
      ...looked,
      excerpt(text),
    ].map(oneLine);
  });
  return table(
    [
      ...hostTitle(all),
      'NAME',
      'SESSION',
      'CRON',
      'NEXT',
      'LAST',
      ...(hasLooks ? ['CONDITION'] : []),
      'PROMPT',
    ],
    rows,
  );
}

export function warningsOfSchedules(all: readonly OnHost<Schedule>[]): { message: string }[] {
  return all.flatMap((item) => {
    const reason =
      item.problem ?? item.look?.reason ?? (item.last?.receipt === 'queued' ? undefined : item.last?.reason);
    return reason ? [{ message: `${nameOf(item)}: ${reason}` }] : [];
  });
}

export function describeNext({ nextAt, timeZone, paused }: Schedule): string {
  if (paused) return 'paused';
  if (!nextAt) return 'never';
  const time = `${formatLocalIso(nextAt, { timeZone })} ${timeZone}`;
  return Date.parse(nextAt) < Date.now() - 2000 ? `${time} (missed)` : time;
}
