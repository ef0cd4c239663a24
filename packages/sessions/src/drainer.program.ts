// The package's build replaces this module with the text of drainer.ts, so that a user's bundle carries it along.
import { fileURLToPath } from 'node:url';
import type { NodeProgram } from '@slipway/store';

/** The path holds from this file in `src`, and from the CLI's bundles in `dist`. */
export const PROGRAM: NodeProgram = {
  get file() {
    return fileURLToPath(new URL('../dist/drainer.js', import.meta.url));
  },
};
