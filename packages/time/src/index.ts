export { parseDuration } from './duration.js';
export { formatLocalIso } from './local-iso.js';
