export { DAEMON_FORMAT, findDaemon, findOlderRecord, type DaemonInfo } from './daemon.js';
export { locateHome, type Home } from './home.js';
export { ensureLauncher, inspectLauncher, writeLauncher } from './launcher.js';
