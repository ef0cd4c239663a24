// `--host all`: the reports that can be merged, and how.
import type { CheckResult } from '@slipway/doctor';
import { askAll } from '@slipway/remote';
import * as z from 'zod/mini';
import { UsageError } from '../exit.js';
import { selfCommand } from '../self.js';
import { renderHistory } from '../ui/history.js';
import {
  renderDrift,
  renderSchedules,
  renderSessions,
  warningsOfDrift,
  warningsOfSchedules,
  type OnHost,
} from '../ui/lists.js';
import { printError, printResult, printWarnings } from '../ui/output.js';
import { renderReport } from '../ui/report.js';
import { renderUsage } from '../ui/spending.js';
import { paint } from '../ui/style.js';
import type { Invocation } from './invocation.js';
import { listHosts, remoteOptions } from './known.js';

type Item = Record<string, unknown>;
type Merged = Record<string, never[]>;

interface Report {
  /** The keys of its JSON that hold lists, each with the field by which the merged list is sorted, if any. */
  readonly lists: Readonly<Record<string, string | null>>;
  readonly timeoutMs: number;
  render(merged: Merged, flags: Invocation['flags']): string[];
  warn?(merged: Merged): { message: string }[];
}

// Doctor and drift start shells, agents and value commands.
const [QUICK_MS, SLOW_MS] = [15_000, 60_000];

const REPORTS: Readonly<Record<string, Report>> = {
  ls: {
    lists: { sessions: null },
    timeoutMs: QUICK_MS,
    render: ({ sessions = [] }) => renderSessions(sessions),
  },
  history: {
    lists: { turns: 'startedAt', events: 'at' },
    timeoutMs: QUICK_MS,
    render: ({ turns = [], events = [] }) => renderHistory(turns, events),
  },
  usage: {
    lists: { groups: null },
    timeoutMs: QUICK_MS,
    render: ({ groups = [] }, { by }) => renderUsage(groups, by),
  },
  doctor: {
    lists: { checks: null },
    timeoutMs: SLOW_MS,
    render: ({ checks = [] }, { verbose }) => renderReports(checks, verbose),
  },
  drift: {
    lists: { sessions: null },
    timeoutMs: SLOW_MS,
    render: ({ sessions = [] }) => renderDrift(sessions),
    warn: ({ sessions = [] }) => warningsOfDrift(sessions),
  },
  'schedule ls': {
    lists: { schedules: null },
    timeoutMs: QUICK_MS,
    render: ({ schedules = [] }) => renderSchedules(schedules),
    warn: ({ schedules = [] }) => warningsOfSchedules(schedules),
  },
};

export async function askEverywhere({ name, flags, request }: Invocation): Promise<void> {
  const report = REPORTS[name];
  if (!report || flags.fix)
    throw new UsageError(
      `--host all works only with commands that change nothing: ${Object.keys(REPORTS).join(', ')}`,
      'Name one host.',
    );
  const answers = await askAll(await listHosts(), request({ json: true }), {
    ...remoteOptions(flags),
    self: selfCommand(),
    timeoutMs: flags.hostTimeout ?? report.timeoutMs,
    parse: (json) => parseAnswer(report, json),
  });

  const merged: Merged = {};
  for (const [key, sortBy] of Object.entries(report.lists)) {
    const items = answers.flatMap(({ name: host, answer }) =>
      ((answer?.[key] ?? []) as Item[]).map((item): Item => ({ ...item, host })),
    );
    if (sortBy) items.sort((a, b) => String(a[sortBy]).localeCompare(String(b[sortBy])));
    merged[key] = items as never[];
  }
  const hosts = answers.map(({ answer: _answer, ...host }) => host);
  const more = answers.some(({ answer }) => answer?.more) || undefined;
  printResult(flags, { ...merged, more, hosts }, report.render(merged, flags));
  printWarnings(report.warn?.(merged) ?? []);

  const failures = hosts.flatMap(({ error }) => error ?? []);
  for (const message of failures) printError({ message, hint: '' }, false);
  const checks: CheckResult[] = merged.checks ?? [];
  if (failures.length > 0 || checks.some(({ status }) => status === 'fail' || status === 'error'))
    process.exitCode = 1;
}

/** An answer counts only if it has the lists, and if their items are sound enough to be shown. */
function parseAnswer(report: Report, json: unknown): Item | undefined {
  const list = z.array(z.looseObject({}));
  const { data } = z
    .looseObject(Object.fromEntries(Object.keys(report.lists).map((key) => [key, list])))
    .safeParse(json);
  try {
    if (data) report.render(data as Merged, { verbose: true });
    if (data) report.warn?.(data as Merged);
    return data;
  } catch {
    return undefined;
  }
}

function renderReports(checks: readonly OnHost<CheckResult>[], verbose = false): string[] {
  return [...new Set(checks.map(({ host }) => host))].flatMap((host, index) => [
    ...(index > 0 ? [''] : []),
    paint('bold', `On ${host}:`),
    ...renderReport(
      checks.filter((check) => check.host === host),
      verbose,
    ),
  ]);
}
