import { closeSync, openSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createCatalog, type TerminalDriver } from '../src/index.js';

const ID = '0199a213-81c0-7800-8aa1-bbab2a035a53';
const driverOf = (agent: string): TerminalDriver => createCatalog().get(agent).terminal!;

test.for([
  ['claude', '--resume'],
  ['gemini', '--resume'],
  ['qwen', '--resume'],
  ['copilot', '--session-id'],
  ['pi', '--session-id'],
] as const)('%s takes the id of a new conversation, and resumes it with %s', ([agent, flag]) => {
  const driver = driverOf(agent);
  expect(driver.start(['-x'], ID)).toEqual({ args: ['--session-id', ID, '-x'], id: ID });
  expect(driver.start(['--continue'], ID)).toEqual({ args: ['--continue'] });
  expect(driver.resume(['--continue', '-x'], ID)).toEqual([flag, ID, '-x']);
});

test('codex never uses its shared server, and resumes by id', () => {
  const driver = driverOf('codex');
  expect(driver.start([], ID)).toEqual({ args: expect.arrayContaining(['--no-daemon']) });
  expect(driver.resume(['resume', '--last'], ID)).toEqual(['resume', ID, ...driver.start([], ID).args]);
});

const CODEX_FILE = `.codex/sessions/rollout-2026-${ID}.jsonl`;

test.for([
  ['claude', `.claude/projects/p/${ID}.jsonl`, { '.claude/sessions/7.json': `{"sessionId":"${ID}"}` }],
  ['qwen', `.qwen/projects/p/chats/${ID}.jsonl`, { '.qwen/sessions/7.json': `{"sessionId":"${ID}"}` }],
  ['codex', CODEX_FILE, { [CODEX_FILE]: '' }],
  [
    'copilot',
    `.copilot/session-state/${ID}/events.jsonl`,
    { [`.copilot/session-state/${ID}/inuse.7.hold`]: '' },
  ],
  ['gemini', `.gemini/tmp/p/chats/session-${ID.slice(0, 8)}.jsonl`, {}],
  ['pi', `.pi/agent/sessions/p/2026_${ID}.jsonl`, {}],
] as const)("%s's running conversation is found in %s", ([agent, transcript, others]) => {
  const home = scratch({ [transcript]: '', ...others });
  const driver = driverOf(agent);
  const { conversation } = driver.observe({
    pids: [7],
    openFiles: () => Object.keys(others).map((file) => home.path(file)),
    title: '',
    configFolder: driver.configFolder(home.env),
    since: 0,
    // Only an agent that names its conversation nowhere needs to be told.
    conversation: Object.keys(others).length === 0 ? { id: ID } : undefined,
  });
  expect(conversation).toEqual({ id: ID, file: home.path(transcript) });
});

test.for([
  ['busy', 0, 'working'],
  ['waiting', 0, 'waiting'],
  ['idle', 0, 'idle'],
  ['idle', 5000, undefined],
] as const)("Claude Code's status %s, written %i ms before its start, is %s", ([status, ageMs, turn]) => {
  const { home } = scratch({ 'sessions/7.json': JSON.stringify({ sessionId: ID, status }) });
  const view = { pids: [7], title: '', configFolder: home, since: Date.now() + ageMs };
  expect(driverOf('claude').observe(view).status).toBe(turn);
});

test.for([
  ['Ready', 'idle'],
  ['⠙ Working', 'working'],
  ['[ ! ] Action Required', 'waiting'],
  ['', undefined],
] as const)("Codex's title %j is %s", ([title, turn]) => {
  expect(driverOf('codex').observe({ pids: [], title, configFolder: '', since: 0 }).status).toBe(turn);
});

test('a conversation that Codex only reads is not its own', (context) => {
  if (process.platform !== 'linux') context.skip('It looks into /proc');
  const name = 'rollout-2027-01a2c395-cc6f-7dc1-a296-b78e28f72d0b.jsonl';
  const file = scratch({ [name]: '{}\n' }).path(name);
  const seenWhileOpen = (mode: string) => {
    const descriptor = openSync(file, mode);
    const view = { pids: [process.pid], title: '', configFolder: '', since: 0 };
    const seen = createCatalog().get('codex').terminal?.observe(view).conversation?.file;
    closeSync(descriptor);
    return seen;
  };
  expect([seenWhileOpen('r'), seenWhileOpen('a')]).toEqual([undefined, file]);
});
