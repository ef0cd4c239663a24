import { findDaemon, locateHome } from '@slipway/home';
import { VERSION } from './self.js';
import { printWarnings } from './ui/output.js';

export async function warnOfOtherVersion(): Promise<void> {
  const daemon = await findDaemon(locateHome(process.env)).catch(() => undefined);
  if (!daemon || daemon.version === VERSION) return;
  const message = `The running daemon is version ${daemon.version}, and this is ${VERSION}`;
  printWarnings([{ message, hint: 'Use `slipway daemon restart`. Agents keep running.' }]);
}
