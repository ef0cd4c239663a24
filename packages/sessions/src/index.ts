export type { Cursor, TranscriptEvent } from '@slipway/transcripts';
export { SessionError } from './error.js';
export { openSessions, type Sessions } from './sessions.js';
export type { ExecRequest } from './shell.js';
export type { Notice } from './notices.js';
export type { NewSchedule, Schedule, Schedules } from './schedules.js';
export type { SuperviseOptions } from './supervise.js';
export type {
  ConversationOptions,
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
