import { OPENCODE_2, PINNED } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.js';

const versionOf = (install?: readonly string[]): string | undefined => {
  const id = install?.at(-1);
  const pinned = id === 'opencode-ai' ? OPENCODE_2 : PINNED.find((item) => item.startsWith(`${id}@`));
  return pinned?.split('@').at(-1);
};

test.for(createCatalog().agents)('$id names the versions that the tests install', ({ install, tested }) => {
  expect({ ...tested }).toEqual({ command: versionOf(install?.command), acp: versionOf(install?.acp) });
});
