// Loaded by the launch bundle only when a script has to be written.
export { updateFile } from '@slipway/store';
