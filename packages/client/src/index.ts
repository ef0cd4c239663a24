export { createClient, type Client, type ClientOptions } from './client.js';
export { ClientError } from './error.js';
export type { CallOptions } from './exchange.js';
export type { Frozen } from './frozen.js';
export { describeApi } from './openapi.js';
export {
  API_BASE,
  splitRoute,
  type InputOf,
  type Operation,
  type OutputOf,
  type ParamsOf,
} from './operation.js';
export { listOperations, operations, type Operations } from './operations/index.js';
export { jobNameOf } from './operations/terminals.js';
export type {
  AgentSummary,
  CheckResult,
  ConversationPart,
  DaemonEvent,
  DaemonProblem,
  DaemonStatus,
  DoctorEvent,
  Drift,
  Explanation,
  Failure,
  FixEvent,
  History,
  HistoryEvent,
  ListedRow,
  Notice,
  QueuedPrompt,
  Receipt,
  Removed,
  Reply,
  ReplyEvent,
  Rows,
  Schedule,
  SessionStatus,
  Started,
  TerminalEvent,
  TerminalJob,
  TranscriptEvent,
  Turn,
  UsageGroup,
  Warning,
} from './schemas/index.js';
export type { SessionSettings, StartRequest } from './settings/index.js';
