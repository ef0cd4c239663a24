export type { DaemonInfo } from '@slipway/home';
export { openPage, signInLink } from './browser.js';
export { claimHome, type Claim } from './claim.js';
export { daemonStatus, type DaemonProblem, type DaemonStatus } from './client.js';
export { ServiceError } from './error.js';
export { describeService, inspectService, installService, uninstallService } from './install.js';
export { restartDaemon, startDaemon, stopDaemon } from './life-cycle.js';
export { replaceOlderDaemon, type Replacement } from './replace.js';
