import { runInForeground, type PlanRequest } from '@slipway/launch';
import { openResolver, readOverrides } from '../context.js';
import { exitLike } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import type { LaunchFlags } from '../program/options.js';
import { printWarnings } from '../ui/output.js';

type Flags = LaunchFlags & Pick<PlanRequest, 'via' | 'unattended'>;

export async function run(
  what: Pick<PlanRequest, 'agent' | 'command' | 'args'>,
  flags: Flags,
): Promise<void> {
  const request = { ...what, overrides: readOverrides(flags), via: flags.via, unattended: flags.unattended };
  const resolver = await openResolver(flags);
  const plan = await resolver.plan(request);
  printWarnings(plan.warnings);
  interruptSignal().throwIfAborted();
  exitLike(await runInForeground(plan));
}
