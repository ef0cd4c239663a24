import { findDaemon, findOlderRecord, locateHome } from '@slipway/home';
import { selfCommand, VERSION } from './self.js';
import { printWarnings } from './ui/output.js';

/** Without an older daemon, this reads one small file. */
export async function replaceOlderDaemon(): Promise<void> {
  if (!(await findOlderRecord(locateHome(process.env)))) return;
  const service = await import('@slipway/service');
  const { replaced, warnings } = await service.replaceOlderDaemon(process.env, selfCommand());
  if (replaced) process.stderr.write('Replaced the daemon of an older release. Agents keep running.\n');
  printWarnings(warnings);
}

export async function warnOfOtherVersion(): Promise<void> {
  const daemon = await findDaemon(locateHome(process.env)).catch(() => undefined);
  if (!daemon || daemon.version === VERSION) return;
  const message = `The running daemon is version ${daemon.version}, and this is ${VERSION}`;
  printWarnings([{ message, hint: 'Use `slipway daemon restart`. Agents keep running.' }]);
}
