export { StoreError } from './error.js';
export { updateFile } from './file.js';
export { withLock, type LockOptions } from './lock.js';
export { readRecord, updateRecord, type RecordFormat } from './record.js';
