export { findBypasses } from './precedence/bypasses.js';
export type { ManagedCredential } from './credentials/credentials.js';
export { GitError } from './error.js';
export { buildGitLayer, type GitLayer, type GitLayerOptions } from './layer.js';
export { createGitRunner, type GitRunner, type GitRunnerOptions } from './git/runner.js';
