import { startRequest, type StartRequest } from '@slipway/client/settings';
import { toProblem } from '@slipway/errors';
import type { Started } from '@slipway/sessions';
import { readOverrides } from '../context.js';
import { UsageError } from '../exit.js';
import type { LaunchFlags } from '../program/options.js';
import { ensureLauncher } from '../self.js';
import { sessions } from '../sessions.js';
import { readPrompt } from '../ui/input.js';
import { renderDrift, warningsOfDrift } from '../ui/lists.js';
import { print, printError, printJson, printResult, printWarnings } from '../ui/output.js';
import { renderDropped, renderTrouble } from '../ui/session.js';
import { oneLine, printable } from '../ui/style.js';

const MOST_KEPT_SHOWN = 20;

type Json = { json?: boolean };
/** A setting's flag has the setting's name, except for those that are left out here. */
type StartFlags = Omit<StartRequest, 'agent' | 'args' | 'env' | 'cwd' | 'transport'> &
  LaunchFlags &
  Json & { acp?: boolean; terminal?: boolean };

export async function start(agent: string, args: string[], flags: StartFlags): Promise<void> {
  const { cwd = '.', acp, terminal } = flags;
  const named = Object.entries(flags).filter(([flag]) => flag in startRequest.shape);
  const prompt = flags.prompt === undefined ? undefined : await readPrompt(flags.prompt);
  const [started] = await Promise.all([
    sessions().start({
      ...(Object.fromEntries(named) as StartFlags),
      agent,
      cwd,
      // With --ensure, only a bare `--` takes the stored arguments away.
      args: args.length > 0 || process.argv.at(-1) === '--' ? args : undefined,
      env: readOverrides(flags),
      transport: acp ? 'acp' : terminal ? 'terminal' : undefined,
      prompt,
      onSetupOutput: (text) => process.stderr.write(printable(text.replace(/\r\n?/g, '\n'))),
    }),
    ensureLauncher(),
  ]);
  printResult(flags, started, report(started));
}

export async function restart(
  name: string | undefined,
  flags: Json & Partial<Record<'fresh' | 'stale' | 'whenIdle', boolean>> & { timeout?: number },
): Promise<void> {
  const how = { ...flags, timeoutMs: flags.timeout };
  if (flags.stale) {
    const results = await sessions().restartStale({
      ...how,
      only: name,
      onResult: (result) => reportOne(result, flags),
    });
    return printResult(
      flags,
      { restarted: results.map(toJson) },
      results.length === 0 ? ['No session is stale.'] : [],
    );
  }
  if (name === undefined) throw new UsageError('No session is named', 'Name one, or give --stale.');
  const started = await sessions().restart(name, how);
  printResult(flags, started, report(started));
}

export async function drift(name: string | undefined, flags: Json): Promise<void> {
  const all = await sessions().drift(name);
  printResult(flags, { sessions: all }, renderDrift(all));
  printWarnings(warningsOfDrift(all));
}

export async function stop(name: string, flags: Json): Promise<void> {
  await sessions().stop(name);
  printResult(flags, { name, state: 'stopped' }, [`Stopped ${name}.`]);
}

export async function rm(name: string, flags: Json & { force?: boolean }): Promise<void> {
  const removed = await sessions().remove(name, flags);
  const { trash } = removed;
  printResult(flags, { name, ...removed }, [
    ...renderDropped(removed.dropped),
    ...removed.pausedSchedules.map(
      (schedule) => `Paused the schedule ${schedule}. \`slipway schedule rm ${schedule}\` removes it.`,
    ),
    ...removed.unlinkedChannels.map((channel) => `Unlinked the Slack channel ${channel}.`),
    ...removed.kept.slice(0, MOST_KEPT_SHOWN).map((file) => `Kept the ignored file ${oneLine(file)}.`),
    ...(removed.kept.length > MOST_KEPT_SHOWN
      ? [`Kept ${removed.kept.length - MOST_KEPT_SHOWN} more beside those.`]
      : []),
    ...removed.setAside.map((file) => `Set aside ${file}.`),
    `Removed ${name}.`,
    ...(trash
      ? [
          `It is in ${oneLine(trash.folder)}${trash.worktree ? ', with its worktree,' : ''} until ${trash.expiresAt.slice(0, 10)}. \`slipway trash restore ${name}\` brings it back.`,
        ]
      : []),
  ]);
  printWarnings(removed.warnings);
}

export async function restore(name: string | undefined, { json }: Json): Promise<void> {
  const results = [];
  for await (const result of name === undefined
    ? sessions().restoreAll()
    : [{ name, started: await sessions().restore(name) }]) {
    reportOne(result, { json });
    results.push(toJson(result));
  }
  if (json) printJson({ restored: results });
  else if (results.length === 0) print(['No session is lost.']);
}

type Result = { name: string } & ({ started: Started } | { error: Error & { hint?: string } });

function reportOne(result: Result, { json }: Json): void {
  if ('started' in result) {
    const lines = report(result.started);
    return print(json ? [] : lines);
  }
  printError({ message: `${result.name}: ${result.error.message}`, hint: result.error.hint }, false);
  process.exitCode = 1;
}

function toJson({ name, ...result }: Result): object {
  return 'started' in result ? { name, ...result.started } : { name, error: toProblem(result.error) };
}

function report({ session, launched, warnings, receipt }: Started): string[] {
  printWarnings(warnings);
  const { name, agent, cwd, state } = session;
  if (launched && state !== 'running' && state !== 'starting') process.exitCode = 1;
  const headline = !launched
    ? `${name} is ${state}.${state === 'stopped' ? ` \`slipway restart ${name}\` starts it.` : ''}`
    : state === 'exited'
      ? []
      : `Started ${name} (${agent}) in ${cwd}.`;
  if (receipt?.receipt === 'failed' || receipt?.receipt === 'unconfirmed') process.exitCode = 1;
  const delivery = receipt
    ? `The first prompt is ${receipt.receipt}${receipt.reason ? `: ${receipt.reason}` : ''}.`
    : [];
  return [headline, delivery, renderTrouble(session)].flat();
}
