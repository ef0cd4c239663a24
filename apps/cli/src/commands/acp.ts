import { findIgnoredAcpArgument } from '@slipway/agents';
import { relayAcp } from '@slipway/launch';
import { openResolver, readOverrides } from '../context.js';
import { CommandError, exitLike } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import type { LaunchFlags } from '../program/options.js';
import { ensureLauncher } from '../self.js';
import { printWarnings } from '../ui/output.js';

export async function acp(agent: string, args: string[], flags: LaunchFlags): Promise<void> {
  const resolver = await openResolver(flags);
  const definition = resolver.catalog.get(agent);
  const ignored = findIgnoredAcpArgument(definition, args);
  if (ignored !== undefined)
    throw new CommandError(
      `Over ACP, ${definition.name} ignores the argument ${ignored}`,
      "Put that choice in the agent's own settings.",
    );
  const [plan] = await Promise.all([
    resolver.plan({ agent, acp: true, args, overrides: readOverrides(flags) }),
    ensureLauncher(),
  ]);
  printWarnings(plan.warnings);
  // An editor that has gone takes stderr with it.
  process.stderr.on('error', () => {});
  const onLog = (line: string): boolean => process.stderr.write(`${line}\n`);
  exitLike(
    await relayAcp(plan, { input: process.stdin, output: process.stdout, onLog, signal: interruptSignal() }),
  );
  process.stdin.destroy();
}
