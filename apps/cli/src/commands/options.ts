import { withAgent } from '../acp-agent.js';
import { openResolver, readOverrides } from '../context.js';
import { interruptSignal } from '../interrupt.js';
import type { LaunchFlags } from '../program/options.js';
import { print, printJson } from '../ui/output.js';
import { oneLine, paint } from '../ui/style.js';
import { columns } from '../ui/table.js';

export async function options(agent: string, flags: LaunchFlags & { json?: boolean }): Promise<void> {
  const plan = await (await openResolver(flags)).plan({ agent, acp: true, overrides: readOverrides(flags) });
  const { settings } = await withAgent(plan, { signal: interruptSignal() }, (client) => client.newSession());
  if (flags.json) return printJson({ agent, ...settings });

  const lines = (['model', 'mode', 'effort'] as const).flatMap((name) => {
    const { current, choices = [] } = settings[name] ?? {};
    const rows = choices.map(({ id, name: label, description }) => [
      id === current ? '*' : ' ',
      oneLine(id),
      paint('dim', oneLine(description ?? label)),
    ]);
    return rows.length > 0 ? [paint('bold', `--${name}`), ...columns(rows)] : [];
  });
  print(lines.length > 0 ? lines : [`${agent} offers no choice of model, mode or effort.`]);
}
