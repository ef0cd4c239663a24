import { expect, test } from 'vitest';
import { World } from './world.js';

const reports = (world: World): string[] =>
  [...world.history.values()].map(
    ({ source = 'sent', outcome, attempts }) => `${source} ${outcome} ${attempts}`,
  );

function goOn(world: World, resumes?: boolean): void {
  world.write({ type: 'turn-began', resumes });
  world.write({ type: 'text', text: 'done' });
  world.write({ type: 'turn-ended' });
  world.look();
}

test.for([
  [1, ['sent ended 2']],
  [0, ['sent error 1', 'agent ended 1']],
] as const)(
  'with %i retries, an agent that goes on after a limit does the work once',
  ([retries, expected]) => {
    const world = new World({ hasIds: false });
    world.add('p', { retries });
    world.deliver();
    world.endTurn('limit');
    goOn(world, true);
    expect([reports(world), world.state.hold, world.deliver()]).toEqual([expected, undefined, false]);
  },
);

test('a turn of its own for another reason is no try, and an empty one is no turn', () => {
  const world = new World({ hasIds: false });
  world.add('p', { retries: 1 });
  world.deliver();
  world.endTurn('limit');
  world.write({ type: 'turn-began' });
  world.write({ type: 'turn-ended' });
  goOn(world);
  expect([reports(world), world.deliver()]).toEqual([['sent open 1', 'agent ended 1'], true]);
});
