import type { UsageOptions } from '@slipway/sessions';
import { sessions } from '../sessions.js';
import { printResult } from '../ui/output.js';
import { renderUsage } from '../ui/spending.js';

export async function usage(
  session: string | undefined,
  flags: Pick<UsageOptions, 'since' | 'by'> & { readonly json?: boolean },
): Promise<void> {
  const found = await sessions().usage({ ...flags, session });
  printResult(flags, found, renderUsage(found.groups, flags.by));
  if (!flags.json && found.groups.length === 0) process.stderr.write('No turn has run.\n');
}
