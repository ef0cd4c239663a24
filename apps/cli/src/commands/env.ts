import { describeVariable } from '@slipway/checks';
import type { Resolution, Resolver } from '@slipway/launch';
import { openReportResolver, readOverrides } from '../context.js';
import type { LaunchFlags, ReportFlags } from '../program/options.js';
import { print, printJson, printWarnings } from '../ui/output.js';
import { oneLine, paint } from '../ui/style.js';
import { columns } from '../ui/table.js';

export type EnvFlags = LaunchFlags & ReportFlags & { readonly agent?: string; readonly unattended?: boolean };

export async function env(flags: EnvFlags): Promise<void> {
  const { resolution } = await resolveForReport(flags);
  const variables = resolution.variables.map((variable) =>
    describeVariable(variable, resolution, flags.reveal),
  );
  if (flags.json) {
    const { cwd, agent, shell, warnings } = resolution;
    const probe = shell ? { path: shell.shell, step: shell.step, durationMs: shell.durationMs } : null;
    return printJson({ cwd, agent: agent?.id ?? null, shell: probe, variables, warnings });
  }

  const set = variables.filter(({ value }) => value !== null);
  if (process.stdout.isTTY)
    print(columns(set.map(({ name, value, layer }) => [paint('dim', layer), oneLine(`${name}=${value}`)])));
  else print(set.map(({ name, value }) => `${name}=${value}`));
}

export async function resolveForReport(
  flags: EnvFlags,
): Promise<{ resolver: Resolver; resolution: Resolution }> {
  const overrides = readOverrides(flags);
  const resolver = await openReportResolver(flags);
  const resolution = await resolver.resolve({ agent: flags.agent, overrides, unattended: flags.unattended });
  printWarnings(resolution.warnings);
  return { resolver, resolution };
}
