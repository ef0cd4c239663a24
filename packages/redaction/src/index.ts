export { redactEvents } from './events.js';
export { openFingerprintStore, type FingerprintStore, type Run } from './fingerprint-store.js';
export { createMarker, MARK, restoreValues, type Marked, type Marker } from './marks.js';
export { readSecretsOfProcess } from './process-secrets.js';
