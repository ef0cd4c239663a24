import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { openWorkspace, type RepositoryReport, type Workspace } from '@slipway/workspace';
import { openReportResolver, readOverrides } from '../context.js';
import { CommandError } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import type { LaunchFlags } from '../program/options.js';
import { print, printJson, printWarnings, write } from '../ui/output.js';
import { isRich, oneLine, paint } from '../ui/style.js';
import { columns } from '../ui/table.js';

type Flags = LaunchFlags & {
  target?: string;
  fetch?: boolean;
  watch?: boolean;
  interval?: number;
  json?: boolean;
};

const FETCH_EVERY_MS = 60_000;
const FILES_SHOWN = 10;

export async function status(flags: Flags): Promise<void> {
  const overrides = readOverrides(flags);
  const resolver = await openReportResolver(flags);
  const { env, cwd, warnings } = await resolver.resolve({ rows: false, overrides, unattended: true });
  printWarnings(warnings);
  const { keepSshCommand } = resolver.preferences.git;
  const root = realpathSync(cwd);
  const workspace = await openWorkspace({
    root,
    env,
    overrides,
    keepSshCommand,
    scriptFolder: resolver.home.gitScripts,
    target: flags.target,
    signal: interruptSignal(),
  });
  if (flags.watch) return watch(workspace, root, flags);

  const repositories = await workspace.poll(flags);
  if (repositories.length === 0)
    throw new CommandError(
      `There is no git repository in or around ${root}`,
      'Name another folder with --cwd.',
    );
  if (flags.json) printJson({ root, repositories });
  else print(render(repositories, root));
  printWarnings(repositories.flatMap(({ error }) => error ?? []));
  if (repositories.some(({ error }) => error)) process.exitCode = 1;
}

async function watch(
  workspace: Workspace,
  root: string,
  { fetch, json, interval = 2000 }: Flags,
): Promise<void> {
  let shown: string | undefined;
  let fetchedAt = -Infinity;
  let fetchErrors = new Map<string, RepositoryReport['error']>();

  while (process.stdout.writable) {
    const due = Boolean(fetch) && performance.now() - fetchedAt >= FETCH_EVERY_MS;
    const polled = await workspace.poll({ fetch: due });
    if (due)
      [fetchedAt, fetchErrors] = [performance.now(), new Map(polled.map(({ path, error }) => [path, error]))];
    // A failed fetch stays in view until the next.
    const repositories = polled.map((report) => ({
      ...report,
      error: report.error ?? fetchErrors.get(report.path),
    }));

    const state = JSON.stringify({ root, repositories });
    if (state !== shown) {
      if (!json && isRich(process.stdout)) write('\x1b[H\x1b[J');
      print(json ? [state] : [...render(repositories, root), '']);
      if (!json) printWarnings(repositories.flatMap(({ error }) => error ?? []));
    }
    shown = state;
    await delay(interval, undefined, { signal: interruptSignal() });
    await workspace.rescan();
  }
}

function render(reports: readonly RepositoryReport[], root: string): string[] {
  const heads = columns(
    reports.map(({ path, kind, branch, head, files, target, ahead, behind, error }) => [
      paint('bold', oneLine(relative(root, path) || '.')) + (kind === 'submodule' ? ' (submodule)' : ''),
      oneLine(branch ?? (head ? `detached at ${head.slice(0, 7)}` : '')),
      !files ? '' : files.length > 0 ? paint('yellow', `${files.length} changed`) : 'clean',
      [
        target && (ahead === null ? `${target} not found` : `${ahead} ahead, ${behind} behind ${target}`),
        error && paint('red', error.code),
      ]
        .filter(Boolean)
        .join('  '),
    ]),
  );
  return reports.flatMap(({ files = [] }, index) => [
    heads[index] ?? '',
    ...files.slice(0, FILES_SHOWN).map((file) => `  ${paint('dim', file.status)} ${oneLine(file.path)}`),
    ...(files.length > FILES_SHOWN ? [`  and ${files.length - FILES_SHOWN} more`] : []),
  ]);
}
