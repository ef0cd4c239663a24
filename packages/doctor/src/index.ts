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
  Overlay,
  PassOptions,
  Progress,
} from './types.js';
