export type { Clock } from './clock.js';
export type { Notice } from './notices.js';
export { runNotifyCommand, type NotifySettings } from './notify-command.js';
export { isCrashExit } from './revival.js';
export { createSupervisor, type Supervisor, type SupervisorOptions } from './supervisor.js';
export type { HistoryEntry, Start, Status, Supervised } from './types.js';
export { describeStall } from './notices.js';
