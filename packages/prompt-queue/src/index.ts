export { advance, type Advance } from './advance.js';
export { ENDING_DUE_MS } from './conclude.js';
export { awaitsCheck, hasTokenLimit, limitsOf, needsWatching, willTimeOut } from './limits.js';
export type {
  AgentEvent,
  Effect,
  Entry,
  Input,
  LimitReport,
  ModelRequest,
  NewPrompt,
  Observation,
  Remedy,
  Run,
  Settlement,
  Submission,
  TurnReport,
} from './messages.js';
export { wordAttempt } from './next-attempt.js';
export {
  attemptIdOf,
  findObstacle,
  findPrompt,
  hasFailed,
  hasRoomFor,
  inPhase,
  isHolding,
  lastAttempt,
  listWaiting,
  mayRequeue,
  reportOn,
  waitLeft,
  type Obstacle,
} from './questions.js';
export { findRemedy, isMoving, mayNeedRemedy } from './recovery.js';
export { queueStateSchema } from './schema.js';
export { findMeteringStart, isBudgetDue } from './spending.js';
export { addSpending, countTokens } from './tokens.js';
export {
  EMPTY_QUEUE,
  type Attempt,
  type Cause,
  type CheckResult,
  type Denial,
  type Failure,
  type Hold,
  type HoldCause,
  type Limits,
  type Outcome,
  type Phase,
  type Prompt,
  type QueueState,
  type Spending,
  type StoredText,
  type Tokens,
  type TurnCause,
} from './state.js';
export { cutExcerpt, digestOf, isArrivalOf, isBlank, isCommand } from './text.js';
