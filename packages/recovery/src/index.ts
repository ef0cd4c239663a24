export { copyConversation } from './copy-conversation.js';
export { describeCredential, type CredentialFacts } from './credential.js';
export { checkFallback, recordFor } from './fallback.js';
export { writeRecap } from './recap.js';
export { shareCommands, type SharingOptions } from './shared-commands.js';
export { openSharedLimits, type SharedLimit, type SharedLimits } from './shared-limits.js';
