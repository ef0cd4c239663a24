export type { Cursor, TranscriptEvent } from '@slipway/transcripts';
export { explainHold } from '@slipway/history';
export type { Held, History, HistoryEvent, Turn, UsageGroup, UsageOptions } from '@slipway/history';
export type { Drift } from './lifecycle/drift.js';
export { loadAttachments, SessionError, type Attachment } from '@slipway/session-store';
export { openPrompting, type Prompting } from './prompting.js';
export { openSessions, type Sessions } from './sessions.js';
export type { ConditionResult } from './schedules/condition.js';
export type { NewSchedule, Schedule } from './schedules/schedules.js';
export type { SuperviseOptions } from './supervision/supervise.js';
export type {
  AgentSettings,
  AnswerOptions,
  Answer,
  AnswerKind,
  Configured,
  Damage,
  StoredSettings,
  Dialog,
  Recovered,
  Removed,
  QueuedPrompt,
  Receipt,
  Reply,
  ResendOptions,
  SendOptions,
  SessionsOptions,
  SessionStatus,
  Started,
  StartOptions,
  TrashEntry,
  ConversationPart,
  WaitOptions,
} from '@slipway/session-core';
export type { Terminals } from './terminals.js';
export type { TerminalJob } from '@slipway/terminal-jobs';
export type { CallResult } from '@slipway/transcripts';
export type { Stake } from '@slipway/workspace';
export type { Pty } from '@slipway/tmux';
export { describeStall, runNotifyCommand, type Notice } from '@slipway/supervisor';
export { rulesFor } from '@slipway/transports';
