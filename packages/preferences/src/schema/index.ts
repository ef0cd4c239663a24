export { describeScope, type RowList, type RowScope } from './lists.js';
export { mergeRows, type MergedRow, type RowDraft, type RowStamp } from './merge.js';
export { listCommands, listsOf, parsePreferences, type Preferences } from './parse.js';
export { formatProblem, type Problem } from './problem.js';
export { checkRows, NAME_MASK, type CheckedRow, type Row } from './rows.js';
export { preferencesSchema, type PreferencesFile, type RowEntry } from './shapes.js';
export type { GitCredentialEntry } from './shapes.js';
