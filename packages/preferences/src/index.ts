export { addAgent, removeAgent } from './editing/agents.js';
export { parseDotenv } from './file/dotenv.js';
export {
  findRows,
  removeRows,
  replaceRows,
  setRows,
  setRowsEnabled,
  type ListTarget,
  type RowChange,
  type RowsTarget,
} from './editing/rows.js';
export { PreferencesError } from './error.js';
export { setHost } from './editing/hosts.js';
export { linkChannel } from './editing/slack-link.js';
export { readPreferences } from './file/read.js';
export type { HostEntry } from './schema/hosts.js';
export type { CheckedRow, Preferences, Problem, RowEntry } from './schema/index.js';
export type { CustomAgent } from './schema/shapes.js';
