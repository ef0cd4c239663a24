import { runInForeground, type PlanRequest } from '@slipway/launch';
import { openResolver, readOverrides } from '../context.js';
import { exitLike } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import type { LaunchFlags } from '../program/options.js';
import { printWarnings } from '../ui/output.js';

type Flags = LaunchFlags & Pick<PlanRequest, 'via' | 'unattended'> & { readonly session?: string };

export async function run(
  what: Pick<PlanRequest, 'agent' | 'command' | 'args'>,
  flags: Flags,
): Promise<void> {
  const request = { ...what, overrides: readOverrides(flags), via: flags.via, unattended: flags.unattended };
  const { session, cwd } = flags;
  const plan = await (session === undefined
    ? (await openResolver(flags, { probesAtOnce: true })).plan(request)
    : (await import('../sessions.js'))
        .sessions()
        .planExec(session, { ...request, cwd, command: what.command ?? [] }));
  printWarnings(plan.warnings);
  interruptSignal().throwIfAborted();
  exitLike(await runInForeground(plan, { detach: flags.unattended ?? false }));
}
