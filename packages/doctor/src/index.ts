export { runChecks } from './run.js';
export { runFix, type ShownResult } from './run-fix.js';
export type {
  Check,
  CheckContext,
  CheckResult,
  ExecOptions,
  ExecResult,
  Finding,
  Fix,
  FixOptions,
  FixOutcome,
  OfferedFix,
  PassOptions,
  Progress,
} from './types.js';
