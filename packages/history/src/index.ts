export { eventEntry, toIso, toLogEntry } from './entries.js';
export { describeHold, explainHold, wordHold } from './holds.js';
export { openHistoryLog, type HistoryLog, type LogEntry, type StoredEntry } from './log.js';
export { selectHistory } from './select.js';
export type {
  Held,
  History,
  HistoryEvent,
  HistoryOptions,
  Outcome,
  Turn,
  UsageGroup,
  UsageOptions,
} from './types.js';
export { GROUPINGS, sumUsage } from './usage.js';
