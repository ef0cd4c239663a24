import { planLogin } from '@slipway/checks';
import { runInForeground } from '@slipway/launch';
import { openResolver, readOverrides } from '../context.js';
import { CommandError } from '../exit.js';
import type { LaunchFlags } from '../program/options.js';
import { printWarnings } from '../ui/output.js';

export async function login(agent: string, flags: LaunchFlags): Promise<void> {
  const plan = await planLogin(await openResolver(flags), agent, readOverrides(flags));
  printWarnings(plan.warnings);
  if (plan.resolution.agent?.login?.length === 0)
    process.stderr.write(
      `${plan.resolution.agent.name} signs in on its own screen. Quit it when that is done.\n`,
    );
  const { exitCode, signal } = await runInForeground(plan);
  if (exitCode !== 0)
    throw new CommandError(
      `The login of ${agent} ended with ${signal ?? `status ${exitCode}`}`,
      `\`slipway doctor ${agent}\` shows what it has now.`,
    );
}
