import { expect, test } from 'vitest';
import { abilitiesOf, createCatalog, defaultTransportOf } from '../src/index.js';

const catalog = createCatalog(
  new Map([
    ['plain', { command: ['plain'] }],
    ['hosted', { acp: ['hosted'] }],
  ]),
);

test.for([
  [
    'claude',
    'terminal',
    {
      terminal: ['receipts', 'replies', 'dialogs', 'resume', 'steer', 'compact'],
      acp: ['receipts', 'replies', 'dialogs', 'resume', 'approve', 'compact'],
    },
  ],
  ['amp', 'terminal', { terminal: [], acp: ['receipts', 'replies', 'resume'] }],
  ['plain', 'terminal', { terminal: [] }],
  ['opencode', 'acp', expect.anything()],
  ['hosted', 'acp', { acp: ['receipts', 'replies', 'dialogs', 'resume', 'approve'] }],
] as const)('%s starts over %s, and is said to do only what it can', ([id, transport, abilities]) => {
  const agent = catalog.get(id);
  expect([defaultTransportOf(agent), abilitiesOf(agent)]).toEqual([transport, abilities]);
});
