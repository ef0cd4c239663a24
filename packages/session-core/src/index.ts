export { Context } from './context.js';
export { describeDraft } from './queue/draft.js';
export { asDrainer, ensureDrainer, hasWork, needsDrainer } from './queue/ensure-drainer.js';
export { describeRun, toSight } from './queue/facts.js';
export { describeQueued, dropQueued, readSentPrompts, receiptOf } from './queue/prompts.js';
export { closeRun, reconcileQueue, recoverSubmissions, toOutgoing } from './queue/reconcile.js';
export { QUEUE_FULL, updateQueue, type QueueTransaction } from './queue/transaction.js';
export { refuseBlindLimits } from './records/blind-limits.js';
export { endOf, planFor, runScript, type ExecRequest } from './records/commands.js';
export { readCredential } from './records/credential.js';
export { describeRunEnd, noteEvents } from './records/events.js';
export { driftOf, removeLaunchDigest, storeLaunchDigest } from './records/launch-digest.js';
export { hasEnded, observeKnownSession, observeRecord, observeSession } from './records/observe.js';
export { schedulerOf } from './records/scheduler.js';
export { isOwnCursor, signCursor } from './redaction/cursors.js';
export { restoreValues } from './redaction/edited-text.js';
export { fingerprintsOf, removeFingerprints, storeFingerprints } from './redaction/fingerprints.js';
export { promptRedactorFor, rememberSecretsIn, type PromptRedactor } from './redaction/prompts.js';
export { redactorFor, reveal } from './redaction/redactor.js';
export {
  type AgentSettings,
  type Answer,
  type AnswerKind,
  type AnswerOptions,
  type AskOptions,
  type Configured,
  type ConversationOptions,
  type ConversationPart,
  type Damage,
  type Dialog,
  type QueuedPrompt,
  type Receipt,
  type Recovered,
  type Removed,
  type Reply,
  type ResendOptions,
  type RestartOptions,
  type ScreenOptions,
  type SendOptions,
  type SessionStatus,
  type SessionsOptions,
  type StartOptions,
  type Started,
  type StoredSettings,
  type TrashEntry,
  type WaitOptions,
} from './types.js';
