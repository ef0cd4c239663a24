import { expect, test } from 'vitest';
import { queueStateSchema, waitLeft } from '../src/index.js';
import { World } from './world.js';

const tokens = (input: number) => ({ input, output: 0, cached: 0 });

function runTurn(world: World, id: string, work: () => void): void {
  world.add(id);
  world.deliver();
  work();
  world.endTurn();
  world.look();
}

test('a turn that passes its tokens is cut off, and its subagents count', () => {
  const world = Object.assign(new World({ hasIds: true }), { limits: { maxTokens: 100 } });
  runTurn(world, 'before', () => world.spend(90));
  world.add('loop');
  world.deliver();
  world.spend(60);
  expect(world.watch(3)).toEqual([]);
  world.spend(60, { isOfSubagent: true });
  expect(world.watch(3)).toEqual([{ type: 'interrupt' }]);
  expect(world.watch(30)).toEqual([{ type: 'replace-agent' }]);
  world.restart();
  expect([...world.history.values()]).toMatchObject([
    { outcome: 'ended', tokens: tokens(90) },
    { outcome: 'cut-off', cause: 'tokens', tokens: tokens(120) },
  ]);
});

test('turns that are read together each get their own requests, and one without any gets no zero', () => {
  const world = new World({ hasIds: false });
  for (const amount of [10, 0, 30]) {
    world.type(`typed ${amount}`);
    if (amount) world.spend(amount);
    world.write({ type: 'turn-ended' });
  }
  world.look();
  expect([...world.history.values()].map((turn) => turn.tokens)).toEqual([tokens(10), undefined, tokens(30)]);
});

test("the agent's own total makes up for a transcript that is behind, and a cost is what its total has grown by", () => {
  const world = new World({ hasIds: true });
  const report = (costSoFar: number) => () => world.write({ type: 'spent', costSoFar });
  runTurn(world, 'resumed', report(5));
  runTurn(world, 'next', () => {
    world.spend(10);
    world.spend(7, { isOfSubagent: true });
    world.write({ type: 'spent', tokens: tokens(25), costSoFar: 5.1 });
  });
  runTurn(world, 'cleared', report(0.3));
  world.write({ type: 'spent', costSoFar: 0 });
  runTurn(world, 'new', report(0.4));
  expect([...world.history.values()].map(({ cost }) => cost)).toEqual([undefined, 0.1, 0.3, 0.4]);
  expect(world.history.get('next')?.tokens).toEqual(tokens(32));
});

test.for(['midnight', 'resume', 'a larger budget'])('a spent budget holds the queue until %s', (end) => {
  const world = Object.assign(new World({ hasIds: true }), { dailyTokens: 100 });
  runTurn(world, 'a', () => world.spend(60));
  runTurn(world, 'b', () => world.spend(60));
  world.add('c');
  expect([world.deliver(), world.state.hold?.cause]).toEqual([false, 'budget']);
  expect(queueStateSchema.parse(world.state)).toEqual(world.state);
  world.restart();
  world.type('by hand');
  world.write({ type: 'turn-ended' });
  expect(world.deliver()).toBe(false);

  if (end === 'midnight') world.now += waitLeft(world.state.hold, world.now);
  if (end === 'resume') world.give({ type: 'resumed' });
  if (end === 'a larger budget') world.dailyTokens = 200;
  expect(world.deliver()).toBe(true);
  world.spend(60);
  world.endTurn();
  world.look();
  expect(world.state.hold).toBeUndefined();
});
