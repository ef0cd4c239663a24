// Loaded by the launch bundle only when a script has to be written.
export { readRecord, updateFile } from '@slipway/store';
