export type { Cursor, TranscriptEvent } from '@slipway/transcripts';
export { SessionError } from './error.js';
export { openSessions, type Sessions } from './sessions.js';
export type { Notice } from './notices.js';
export type { NewSchedule, Schedule } from './schedules.js';
export type { SuperviseOptions } from './supervise.js';
export type {
  Dialog,
  QueuedPrompt,
  Receipt,
  Reply,
  SendOptions,
  SessionsOptions,
  SessionStatus,
  Started,
  StartOptions,
  WaitOptions,
} from './types.js';
