export { parseDotenv, type DotenvEntry } from './dotenv.js';
export {
  removeRows,
  replaceRows,
  setRows,
  setRowsEnabled,
  type RowChange,
  type RowSelector,
  type RowsTarget,
} from './edit.js';
export { PreferencesError } from './error.js';
export { linkChannel } from './link.js';
export { readPreferences } from './read.js';
export * from './schema/index.js';
