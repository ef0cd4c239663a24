export { findExecutables } from './find.js';
export {
  mergeLayers,
  type Env,
  type Layer,
  type LayeredEnv,
  type PlatformOption,
  type Provenance,
  type Setting,
} from './layers.js';
export { mergePath, pathFloor, type MergedPath, type PathSources } from './path.js';
export { isCredentialName, redact } from './redact.js';
