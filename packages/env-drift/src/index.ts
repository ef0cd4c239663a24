export type { VariableChange } from './changes.js';
export { openDrift, type Difference, type DriftOptions, type EnvDrift } from './drift.js';
export { findLostCredentials } from './lost-credentials.js';
export type { OpenResolver, Run } from './types.js';
