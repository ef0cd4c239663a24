// What a transcript's reader is made of. It is an entry of its own, so that a plain launch loads none of it.
export {
  cutWithMark,
  describeTool,
  NOTHING,
  toolInputs,
  type EventBody,
  type Reading,
  type Usage,
} from './events.js';
export { splitTokens, type ModelRequest, type Tokens } from './model-requests.js';
export type { TranscriptReader } from './reader.js';
export { callsFrom, type CallResult, type Calls } from './tool-calls.js';
export { usageFrom } from './usage.js';
