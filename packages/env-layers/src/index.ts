export { findExecutables } from './find.js';
export { mergeLayers, type Env, type Layer, type LayeredEnv, type Provenance } from './layers.js';
export { mergePath, pathFloor } from './path.js';
export { isCredentialName, redact } from './redact.js';
