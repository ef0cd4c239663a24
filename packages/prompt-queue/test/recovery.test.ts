import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queueStateSchema, waitLeft, type Cause } from '../src/index.js';
import { World } from './world.js';

function worldWith(recovery: World['recovery'], ...ids: string[]): World {
  const world = Object.assign(new World({ hasIds: true }), { recovery });
  for (const id of ids) world.add(id);
  return world;
}

function fail(world: World, cause: Cause, { withTool = false } = {}): void {
  expect(world.deliver()).toBe(true);
  if (withTool) world.useTool();
  world.endTurn(cause);
  world.look();
}

const sitOutHold = (world: World): void => void (world.now += waitLeft(world.state.hold, world.now));

test.for([false, true])(
  'a renewal lets the prompt go on, and nobody hears of a hold (tool: %s)',
  (withTool) => {
    const world = worldWith({ renewal: 'once' }, 'p');
    fail(world, 'auth', { withTool });
    expect([world.history.get('p')?.outcome, world.applyRemedy({ finds: true })]).toEqual(['open', 'renew']);
    world.deliver();
    world.endTurn();
    world.look();
    expect(world.history.get('p')).toMatchObject({ outcome: 'ended', attempts: 2 });
    expect(world.sent).toEqual(['p', withTool ? expect.stringContaining('Continue where you stopped') : 'p']);
    expect(world.holdsReported).toBe(0);
  },
);

test('without a new credential the prompt fails, unless a command may yet print one', () => {
  for (const renewal of ['once', 'repeatedly'] as const) {
    const world = worldWith({ renewal }, 'p');
    fail(world, 'auth');
    world.applyRemedy();
    expect([world.history.get('p')?.outcome, world.holdsReported]).toEqual([
      renewal === 'once' ? 'error' : 'open',
      1,
    ]);
  }
});

test.for([false, true])(
  'a credential that never works is fetched ever more rarely (new each time: %s)',
  (finds) => {
    const world = worldWith({ renewal: 'repeatedly' }, 'p');
    let looks = 0;
    while (world.now < 3_600_000) {
      if (world.applyRemedy({ finds })) looks++;
      else if (world.deliver()) world.endTurn('auth');
      else world.now += 5000;
    }
    expect([looks > 5 && looks < 13, world.sent.length > 5 && world.sent.length < 13]).toEqual([true, true]);
  },
);

test('a refresh waits for the turn, and starves no prompt', () => {
  const world = worldWith({ renewal: 'repeatedly', refreshMs: 1 }, 'first', 'second');
  world.restart();
  expect([world.deliver(), world.applyRemedy({ finds: true })]).toEqual([true, undefined]);
  world.endTurn();
  expect([world.deliver(), world.applyRemedy({ finds: true }), world.deliver()]).toEqual([
    false,
    'renew',
    true,
  ]);
});

test('a limit moves it on at once and an outage after three tries, and it returns after the reset', () => {
  const world = worldWith({ agents: ['a', 'b', 'c'] }, 'p');
  fail(world, 'limit', { withTool: true });
  expect([world.applyRemedy(), world.agent, world.holdsReported]).toEqual(['move', 'b', 0]);
  for (const remedy of [undefined, undefined, 'move']) {
    fail(world, 'outage');
    expect(world.applyRemedy()).toBe(remedy);
    sitOutHold(world);
  }
  world.deliver();
  expect(world.sent.at(-1)).toMatch(/^recap of a\n\n.*cut short.*\n\nThe request:\np$/);
  world.now += 3_600_000;
  expect(world.applyRemedy()).toBeUndefined();
  world.endTurn();
  expect([world.applyRemedy(), world.agent]).toEqual(['move', 'a']);
});

test('when all are spent, it waits for the earliest reset', () => {
  const world = worldWith({ agents: ['a', 'b', 'c'] }, 'p');
  for (const hours of [5, 2, 9]) {
    world.deliver();
    world.endTurn('limit', hours * 3_600_000);
    world.applyRemedy();
  }
  expect([world.agent, world.state.hold?.nextTryAt, world.holdsReported]).toEqual(['c', 7_202_000, 1]);
  sitOutHold(world);
  expect([world.deliver(), world.applyRemedy(), world.agent]).toEqual([false, 'move', 'b']);
});

test('a conversation that the other account cannot go on with is begun anew', () => {
  const world = worldWith({ agents: ['a', 'b'] }, 'p');
  fail(world, 'limit');
  world.applyRemedy({ carries: true });
  fail(world, 'other');
  expect([world.applyRemedy(), world.deliver()]).toEqual(['move', true]);
  expect(world.sent).toEqual(['p', 'p', 'recap of a\n\nThe request:\np']);
});

test('whatever fails and whoever dies, each prompt ends well once, in order, and no work is asked for twice', () => {
  const step = fc.constantFrom(
    'add',
    'deliver',
    'deliver',
    'tool',
    'auth',
    'limit',
    'outage',
    'end',
    'remedy',
    'renewal',
    'carry',
    'broken',
    'wait',
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
      const world = worldWith({ agents: ['a', 'b', 'c'], renewal: 'repeatedly' });
      const ids: string[] = [];
      for (const name of steps) {
        if (name === 'add') world.add(ids[ids.push(`p${ids.length}`) - 1] ?? '');
        else if (name === 'deliver') world.deliver(ids.length % 3 === 0 ? 'dies after' : 'lives');
        else if (name === 'tool') world.useTool();
        else if (name === 'end') world.endTurn();
        else if (name === 'wait') world.now += 40_000;
        else if (name === 'auth' || name === 'limit' || name === 'outage') world.endTurn(name);
        else
          world.applyRemedy({
            finds: name === 'renewal',
            carries: name === 'carry',
            fails: name === 'broken',
          });
      }
      for (let round = 0; round < 4 * ids.length + 8; round++, world.now += 600_000) {
        world.endTurn();
        if (!world.applyRemedy()) world.deliver();
      }
      world.look();
      queueStateSchema.parse(world.state);
      const { executions, sent } = world;
      expect(executions.filter(({ outcome }) => outcome === 'ended').map(({ id }) => id)).toEqual(ids);
      for (const [index, { id }] of executions.entries())
        if (executions.slice(0, index).some((earlier) => earlier.id === id && earlier.usedTools))
          expect(sent[index]).toContain('do not repeat');
    }),
    { seed: 1, numRuns: 500 },
  );
});
