import { expect, test } from 'vitest';
import { waitLeft, type Observation } from '../src/index.js';
import { World } from './world.js';

function hitLimit({ retries = 0, cause = 'limit' }: { retries?: number; cause?: 'limit' | 'outage' }): World {
  const world = new World({ hasIds: false });
  world.add('first', { retries });
  world.add('second');
  world.deliver();
  world.endTurn(cause);
  world.look();
  return world;
}

const wishes = (world: World, seen: Partial<Observation> = {}): string[] =>
  world
    .give({ type: 'offered', observation: { ...world.observe(), ...seen } })
    .effects.map(({ type }) => type);

test.for(['the reset', 'a resume'])(
  'the menu at a limit stays until %s, and no prompt is typed into it',
  (end) => {
    const world = hitLimit({});
    expect(wishes(world, { atLimitMenu: true })).toEqual([]);
    if (end === 'a resume') world.give({ type: 'resumed' });
    else world.now += waitLeft(world.state.hold, world.now);
    expect(wishes(world, { atLimitMenu: true })).toEqual(['close-limit-menu']);
    expect(wishes(world)).toEqual(['submit']);
  },
);

test('the agent is kept from going on by itself only where a retry would do the same work', () => {
  expect(wishes(hitLimit({ retries: 1 }))).toEqual(['cancel-continuation']);
  expect(wishes(hitLimit({ retries: 1 }), { turn: 'working' })).toEqual([]);
  expect(wishes(hitLimit({ retries: 1, cause: 'outage' }))).toEqual([]);

  const world = hitLimit({});
  expect(wishes(world)).toEqual([]);
  world.give({ type: 'added', prompt: { id: 'again', text: 'first' }, replaces: 'first' });
  expect(wishes(world)).toEqual(['cancel-continuation']);
});
