import { strict as assert } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queueStateSchema, type Limits } from '../src/index.js';
import { World } from './world.js';

function run(limits: Limits, own?: Limits): World {
  const world = Object.assign(new World({ hasIds: true }), { limits });
  world.add('p', { limits: own, retries: 3 });
  world.add('next');
  world.deliver();
  return world;
}

test('time at a dialog or asleep does not count, and a restart follows an interrupt that does nothing', () => {
  const world = run({ maxTimeMs: 60_000 });
  expect(world.watch(40)).toEqual([]);
  world.dialogId = 'd';
  expect(world.watch(300)).toEqual([]);
  world.dialogId = undefined;
  world.watch();
  world.now += 8 * 3_600_000;
  expect(world.watch(15)).toEqual([]);
  expect(world.watch(10)).toEqual([{ type: 'interrupt' }]);
  expect([world.watch(10), world.watch(10)]).toEqual([[], [{ type: 'replace-agent' }]]);
  world.restart();
  expect(world.history.get('p')).toMatchObject({ outcome: 'cut-off', cause: 'time', attempts: 1 });
  world.deliver();
  expect([world.executions.at(-1)?.id, world.watch(50)]).toEqual(['next', []]);
});

test("a prompt's own limit counts first, and a turn that ends by itself meanwhile has ended", () => {
  expect(run({ maxTimeMs: 5000 }, { maxTimeMs: 0 }).watch(20)).toEqual([]);
  const world = run({ maxTimeMs: 60_000 }, { maxTimeMs: 5000 });
  expect(world.watch(6)).toEqual([{ type: 'interrupt' }]);
  world.endTurn();
  world.look();
  expect(world.history.get('p')?.outcome).toBe('ended');
});

test('each dialog of a turn has its own time, and one outside a turn is left alone', () => {
  const world = run({ dialogTimeoutMs: 10_000 });
  world.dialogId = 'first';
  expect(world.watch(8)).toEqual([]);
  world.dialogId = 'second';
  expect([world.watch(8), world.watch(4)]).toEqual([[], [{ type: 'deny', dialogId: 'second' }]]);
  world.endTurn();
  expect(world.watch(30)).toEqual([]);
  world.life = 'starting';
  expect(world.watch(30)).toEqual([]);
});

const STEPS = [
  'deliver',
  'reply',
  'reply',
  'pass',
  'fail',
  'fail',
  'checker dies',
  'old result',
  'restart',
  'look',
] as const;

test('whoever dies, each turn that ends is checked once before the next, and no try is doubled', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 3 }),
    fc.array(fc.constantFrom(...STEPS), { size: 'large' }),
    (tries, steps) => {
      const world = run({ check: 'npm test', tries });
      const results = new Map<string, boolean[]>([
        ['p', []],
        ['next', []],
      ]);
      const endedTurns = (id: string): number =>
        world.executions.filter((turn) => turn.id === id && turn.outcome === 'ended').length;
      const ending = Array.from({ length: 3 }, () => ['reply', 'pass', 'deliver'] as const).flat();
      let old: Parameters<World['give']>[0] | undefined;
      for (const step of [...steps, ...ending]) {
        if (step === 'deliver' && world.deliver())
          for (const [id, list] of results) assert.equal(list.length, endedTurns(id), 'no check is skipped');
        if (step === 'reply') world.endTurn();
        if (step === 'restart') world.restart();
        if (step === 'old result' && old) world.give(old);
        const [check] = /pass|fail|dies|look/.test(step) ? world.watch() : [];
        if (check?.type !== 'check' || (step !== 'pass' && step !== 'fail')) continue;
        results.get(check.id)?.push(step === 'pass');
        old = { ...check, type: 'checked', failure: step === 'fail' ? 'failed' : undefined, output: 'red' };
        world.give(old);
        world.state = queueStateSchema.parse(JSON.parse(JSON.stringify(world.state)));
      }
      for (const [id, list] of results) {
        const { outcome, check } = world.history.get(id) ?? {};
        assert.ok(list.length <= tries && !list.slice(0, -1).includes(true));
        assert.deepEqual([check?.tries ?? 0, check?.passed], [list.length, list.at(-1)]);
        assert.equal(outcome, list.at(-1) ? 'ended' : list.length === tries ? 'check-failed' : 'interrupted');
      }
    },
  );
  expect(() => fc.assert(property, { seed: 25, numRuns: 500 })).not.toThrow();
});
