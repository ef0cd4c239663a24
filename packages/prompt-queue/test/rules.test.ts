import { expect, test } from 'vitest';
import { findPrompt, isArrivalOf, waitLeft, type Failure } from '../src/index.js';
import { isOverLimit } from '../src/context-limit.js';
import { World } from './world.js';

function fail(world: World, { withTool = false } = {}): void {
  world.now += waitLeft(world.state.hold, world.now);
  world.deliver();
  if (withTool) world.useTool();
  world.endTurn('limit');
  world.look();
}

test('the waits double up to ten minutes, and one bad spell spends one prompt', () => {
  const world = new World({ hasIds: true });
  for (const id of ['a', 'b', 'c']) world.add(id);
  const waits = Array.from({ length: 7 }, () => {
    fail(world);
    return Math.round(waitLeft(world.state.hold, world.now) / 1000);
  });
  expect(waits).toEqual([15, 30, 60, 120, 240, 480, 600]);
  expect(world.state.prompts.map(({ phase }) => phase)).toEqual(['done', 'queued', 'queued']);
});

test('a hold lasts until the reset that the agent has named', () => {
  const world = new World({ hasIds: true });
  world.type('typed');
  world.write({ type: 'error', failure: { cause: 'limit', message: 'later', resetAt: 3_600_000 } });
  world.write({ type: 'turn-ended' });
  world.look();
  expect(world.state).toMatchObject({ prompts: [], hold: { nextTryAt: 3_602_000 } });
});

function failWith(world: World, failure: Omit<Failure, 'message'>): void {
  world.type('typed');
  world.write({ type: 'error', failure: { ...failure, message: 'no' } });
  world.write({ type: 'turn-ended' });
  world.look();
}

test('a login that is being refreshed holds for a while, and requests that are declined not at all', () => {
  const world = new World({ hasIds: true });
  for (let count = 0; count < 3; count++) failWith(world, { cause: 'other', isDeclined: true });
  expect(world.state.hold).toBeUndefined();
  failWith(world, { cause: 'auth', isPassing: true });
  expect(waitLeft(world.state.hold, world.now)).toBeCloseTo(15_000, -2);
  expect(world.state.hold?.lookAt).toBeUndefined();
  failWith(world, { cause: 'auth' });
  expect(world.state.hold?.lookAt).toBeGreaterThan(world.now);
});

test('two unknown errors in a row hold the queue, and a bad prompt makes way after six tries', () => {
  const world = new World({ hasIds: true });
  for (const id of ['a', 'b', 'bad', 'good', 'bad again', 'last']) world.add(id);
  const holds = [];
  for (const cause of [...Array<'other'>(8).fill('other'), undefined, 'other', undefined] as const) {
    world.now += waitLeft(world.state.hold, world.now);
    world.deliver();
    world.endTurn(cause);
    world.look();
    holds.push(world.state.hold?.cause ?? '-');
  }
  expect(holds.join(' ')).toBe(`- ${'other '.repeat(7)}- - -`);
  expect(world.executions.map(({ id }) => id).join()).toBe(`a,b,${'bad,'.repeat(6)}good,bad again,last`);
});

test('a percentage is of the real size, and of no guess', () => {
  const sizes = [200_000, 1_000_000, undefined];
  expect(sizes.map((size) => isOverLimit({ used: 190_000, size }, '70%'))).toEqual([true, false, false]);
});

test('a try that has used a tool is not free', () => {
  const world = new World({ hasIds: true });
  world.add('a');
  fail(world);
  world.add('deploy');
  fail(world, { withTool: true });
  fail(world);
  expect(world.executions.map(({ id }) => id)).toEqual(['a', 'deploy']);
  expect(world.history.get('deploy')).toMatchObject({ outcome: 'error', cause: 'limit', attempts: 1 });
});

test('a prompt that has run and is then dropped keeps what came of that', () => {
  const world = new World({ hasIds: true });
  world.add('a', { retries: 1 });
  fail(world);
  world.give({ type: 'dropped', reason: 'it was removed' });
  expect(world.history.get('a')).toMatchObject({ receipt: 'confirmed', outcome: 'error', error: 'limit' });
});

test("a host's record of a prompt does not confirm it", () => {
  const world = new World({ hasIds: true });
  world.add('a');
  world.give({ type: 'offered', observation: world.observe() });
  world.type('a', 'a');
  world.give({ type: 'submitted', id: 'a', submission: { receipt: 'pasted', isProvisional: true } });
  world.stop();
  expect(world.history.get('a')).toMatchObject({ receipt: 'unconfirmed', outcome: 'interrupted' });
});

test('a prompt that never arrived does not get the turn of one that contains it', () => {
  const world = new World({ hasIds: false });
  world.add('yes');
  world.deliver('dies before');
  world.look();
  world.type('yes, delete it all');
  world.write({ type: 'turn-ended' });
  world.now += 2000;
  world.look();
  expect([...world.history.values()]).toMatchObject([
    { source: 'terminal', outcome: 'ended' },
    { id: 'yes', outcome: 'unknown' },
  ]);
});

test.for([
  ['yes', 'yes please', false],
  ['a\tb  cafe\u0301', ' a    b café ', true],
  ['/model big', '/model', true],
  ['/model', '/models', false],
  ['/src/app.ts is slow', '/src/app.ts is quick', false],
  ['read @a.ts', 'read @a.ts\n--- Content from a.ts', true],
] as const)('%j arrives as %j: %s', ([text, recorded, isArrival]) => {
  expect(isArrivalOf({ id: 'a', text })({ type: 'prompt', text: recorded })).toBe(isArrival);
});

test('turns that end well do not push out the text of one that did not', () => {
  const world = new World({ hasIds: true });
  world.add('failed');
  fail(world);
  world.give({ type: 'resumed' });
  for (let index = 0; index < 520; index++) {
    world.add(`p${index}`);
    world.deliver();
    world.endTurn();
  }
  world.look();
  expect([world.state.prompts.length, findPrompt(world.state, 'failed')?.text]).toEqual([501, 'failed']);
  expect(findPrompt(world.state, 'p519')?.text).toBeUndefined();
});
