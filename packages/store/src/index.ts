export { StoreError } from './error.js';
export { overwriteInPlace, updateFile } from './file.js';
export { measureDisk, type DiskRoom } from './disk.js';
export { hasUnseenOwner, withLock, type LockOptions } from './lock/lock.js';
export { readRecord, setAsideDamaged, updateRecord, type RecordFormat } from './record.js';
export { storeProgram, type NodeProgram } from './program.js';
export { FileCache } from './file-cache.js';
export { createBatcher } from './batcher.js';
export { waitForChange, type ChangeOptions } from './change.js';
