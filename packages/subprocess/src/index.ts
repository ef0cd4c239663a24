export { startDetached } from './detached.js';
export { listSiblings } from './list.js';
export { lastingNodePath } from './node-path.js';
export { stopMarkedProcesses } from './marked.js';
export { runProcess, type RunOptions, type RunResult } from './run.js';
export { startProcess, SubprocessError, type Exit, type StartOptions, type Subprocess } from './start.js';
export { killProcessTree, stopProcessTree, walkProcessTree } from './tree.js';
