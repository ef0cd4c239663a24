import { advise, createProblem } from '@slipway/errors';
import type { LaunchPlan, Warning } from '@slipway/launch';
import { driftOf, planFor, type Context, type ExecRequest } from '@slipway/session-core';
import { loadRecord, type SessionRecord } from '@slipway/session-store';
import { planInteractiveShell } from '@slipway/shell-env';
import { updateFile } from '@slipway/store';

export async function planExec(context: Context, name: string, request: ExecRequest): Promise<LaunchPlan> {
  const record = await loadRecord(context, name);
  const plan = await planFor(context, record, request);
  const warnings = [...plan.warnings, ...(await warnIfNewer(context, record, plan))];
  // By descriptors, since a spread would drop the `toJSON` that keeps the plan's values out of logs.
  return Object.freeze(
    Object.create(Object.prototype, {
      ...Object.getOwnPropertyDescriptors(plan),
      warnings: { value: warnings, enumerable: true },
    }),
  );
}

async function warnIfNewer(context: Context, record: SessionRecord, plan: LaunchPlan): Promise<Warning[]> {
  if (record.desired !== 'running' || plan.cwd !== record.cwd) return [];
  const changes = await driftOf(context)
    .comparePlan(record, plan)
    .catch(() => undefined);
  const names = changes
    ?.map(({ name }) => name)
    .filter((name) => plan.resolution.explain(name)?.layer !== 'call');
  if (!names?.length) return [];
  const message = `This environment is newer than that of the agent in ${record.name}: they differ in ${names.join(', ')}`;
  const restart = { action: 'restart-session', session: record.name } as const;
  return [createProblem('SESSION_STALE', message, advise`${restart} gives the agent this one.`)];
}

/** The user's shell, in the session's environment. */
export async function planShell(
  context: Context,
  name: string,
  request: Omit<ExecRequest, 'command'>,
): Promise<Pick<LaunchPlan, 'command' | 'args' | 'cwd' | 'env' | 'warnings'>> {
  const { env, cwd, warnings, resolution } = await planExec(context, name, {
    ...request,
    command: ['/bin/sh'],
  });
  const terminal = Object.fromEntries(
    ['TERM', 'COLORTERM'].flatMap((key) => (context.env[key] ? [[key, context.env[key]]] : [])),
  );
  const { files, ...spawn } = planInteractiveShell({
    shell: resolution.shell?.shell ?? '/bin/sh',
    cwd,
    // A person is at it, whom the rules for an agent's calls do not bind.
    env: { ...terminal, ...env, SLIPWAY_SHELL: '1' },
    pinned: resolution.variables.filter(
      (variable) => variable.name === 'PATH' || variable.layer !== 'login-shell',
    ),
    folder: context.home.run,
  });
  for (const [file, content] of Object.entries(files)) await updateFile(file, () => content);
  return { ...spawn, cwd, warnings };
}
