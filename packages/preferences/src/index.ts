export { parseDotenv, type DotenvEntry } from './dotenv.js';
export { removeRows, setRows, setRowsEnabled, type RowSelector, type RowsTarget } from './edit.js';
export { PreferencesError } from './error.js';
export { readPreferences } from './read.js';
export * from './schema/index.js';
