// Why a turn has failed. It is an entry of its own, so that a plain launch loads none of the tables.
export { readRateLimit } from '../agents/claude/failures.js';
export { readAcpFailure } from './acp.js';
export { agentsOwnWords, diagnoseFailure, type Diagnosis } from './classify.js';
export { FAILURE_CAUSES, type FailureCause, type FailureFields } from './table.js';
