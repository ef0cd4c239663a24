export { createShellEnvCache, type ShellEnvCache } from './cache.js';
export { parseEnvDump } from './dump.js';
export { fixPath, fixPathSync } from './fix-path.js';
export { shellEnv, shellEnvSync } from './probe.js';
export { startingEnv } from './start.js';
export type { ShellEnvOptions, ShellEnvProblem, ShellEnvResult } from './types.js';
