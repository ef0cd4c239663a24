export { isDamage, type Damage } from './damage.js';
export { SessionError } from './error.js';
export { loadAttachments, pruneAttachments, storeAttachments, type Attachment } from './queue/attachments.js';
export { checkPrompt, checkRetry } from './queue/check-prompt.js';
export {
  changeQueue,
  loadText,
  queueFileOf,
  readActiveQueue,
  readQueue,
  setQueueAside,
  sweepQueue,
} from './queue/file.js';
export {
  findPendingChoices,
  launchChoicesOf,
  mergeChoices,
  readChoices,
  replaceChoices,
  settingsOf,
  type StoredChoices,
  type GivenChoices,
} from './record/choices.js';
export {
  checkName,
  findRecord,
  fingerprintFileOf,
  keepLostConversation,
  listNames,
  loadRecord,
  patchRecord,
  recordFileOf,
  saveRecord,
  setRecordAside,
  type SessionRecord,
} from './record/file.js';
export { diskFull, findFullDisk, isWriteFailure } from './room/full-disk.js';
export { ensureReserve, releaseReserve } from './room/reserve.js';
export {
  bringSessionFilesBack,
  forgetSessionFiles,
  holdsSession,
  readCreationTime,
  readLinks,
  saveLinks,
  saveSessionFiles,
} from './trash-files.js';
export { openStore, type Store } from './store.js';
export { checkLimits, readDuration, readLimits } from './record/limits.js';
export { readTokenCount } from './record/token-count.js';
