export { runChecks } from './run.js';
export type {
  Check,
  CheckContext,
  CheckResult,
  ExecOptions,
  Finding,
  Fix,
  FixOptions,
  OfferedFix,
  PassOptions,
  Progress,
} from './types.js';
