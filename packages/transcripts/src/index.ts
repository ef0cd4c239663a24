export type { Cursor } from './cursor.js';
export type { TranscriptEvent, TranscriptFormat } from './events.js';
export { readLastError } from './last-error.js';
export { followTranscript, readEvents, type Batch, type ReadOptions, type FollowOptions } from './read.js';
export { openSpendingMeter, type MeteredRequest, type SpendingMeter } from './spending.js';
export { readTurnState, type TurnState } from './state.js';
export { readToolRequests, type ToolRequest } from './requests.js';
export type { CallResult, Usage } from '@slipway/agents/transcript';
export { readBefore, readEnd, type Page, type TailOptions } from './pages.js';
