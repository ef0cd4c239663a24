export { forgetUnused, KeychainError, storeInKeychain, type KeychainOptions } from './keychain.js';
