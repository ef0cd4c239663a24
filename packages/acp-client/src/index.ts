export type { McpServer, SessionUpdate } from '@agentclientprotocol/sdk';
export { FAILURE_CAUSES, type FailureCause } from '@slipway/agents/failures';
export type { Tokens, Usage } from '@slipway/agents/transcript';
export { applyPolicy, checkPolicy, findAllowOnce, type ApprovalPolicy } from './session/approval.js';
export { connectAgent, type ConnectOptions } from './connection/connect.js';
export { AcpError, type AcpErrorDetails } from './error.js';
export type { AgentProcessOptions } from './connection/process.js';
export { relayAgent, type RelayOptions } from './connection/relay.js';
export type { Setting, Settings } from './session/settings.js';
export type {
  AcpAgent,
  AcpSession,
  PermissionRequest,
  PromptOptions,
  Question,
  QuestionAnswer,
  SessionOptions,
  TurnResult,
} from './types.js';
export type { BetweenTurns, OwnTurnChange } from './types.js';
export { attachFiles } from './session/attachments.js';
