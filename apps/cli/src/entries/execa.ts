// Loaded by the launch bundle only when a row has a command.
export { execa } from 'execa';
