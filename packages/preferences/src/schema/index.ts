export { parsePreferences, type Preferences } from './parse.js';
export type { Secret, SlackSettings } from './slack.js';
export { formatProblem, type Problem } from './problem.js';
export { checkRows, type CheckedRow, type Row } from './rows.js';
export {
  preferencesSchema,
  type CustomAgent,
  type GitCredentialEntry,
  type GitSettings,
  type PreferencesFile,
  type RowEntry,
  type ShellSettings,
} from './shapes.js';
