export { findExecutables } from './find.js';
export { mergeLayers, type Env, type Layer, type LayeredEnv, type Provenance } from './layers.js';
export { mergePath, pathFloor } from './path.js';
export { isCredentialName, isSecret } from './secrets/classify.js';
export { addFingerprints, type Fingerprints } from './secrets/fingerprint.js';
export { createRedactor, redact, type Redactor } from './secrets/redact.js';
export { readProgramHead } from './program-head.js';
