import { strict as assert } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPrompt, hasFailed, queueStateSchema, reportOn, waitLeft } from '../src/index.js';
import { World } from './world.js';

const STEPS = {
  deliver: (world: World) => world.deliver(),
  'deliver too': (world: World) => world.deliver(),
  'sender dies before': (world: World) => world.deliver('dies before'),
  'sender dies after': (world: World) => world.deliver('dies after'),
  look: (world: World) => world.look(),
  tool: (world: World) => world.useTool(),
  reply: (world: World) => world.endTurn(),
  auth: (world: World) => world.endTurn('auth'),
  limit: (world: World) => world.endTurn('limit'),
  outage: (world: World) => world.endTurn('outage'),
  other: (world: World) => world.endTurn('other'),
  'other, for long': (world: World) => {
    for (let round = 0; round < 8; round++) {
      world.now += world.state.hold?.cause === 'other' ? waitLeft(world.state.hold, world.now) : 0;
      world.deliver();
      world.endTurn('other');
      world.look();
    }
  },
  crash: (world: World) => world.crash(),
  restart: (world: World) => world.restart(),
  stop: (world: World) => world.stop(),
  resume: (world: World) => world.give({ type: 'resumed' }),
  drop: (world: World) => world.give({ type: 'dropped', reason: 'dropped' }),
  sleep: (world: World) => (world.now += 700_000),
};

// Each text contains the one before it, or equals it.
const send = fc.record({
  retries: fc.nat(2),
  fresh: fc.boolean(),
  length: fc.integer({ min: 1, max: 3 }),
  expires: fc.boolean(),
});
const step = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...(Object.keys(STEPS) as (keyof typeof STEPS)[])) },
  { weight: 1, arbitrary: send },
);

test('in any order of sends, crashes, restarts, stops and errors, the record is what really happened', () => {
  let executions = 0;
  const property = fc.property(
    fc.boolean(),
    fc.array(step, { maxLength: 60, size: 'max' }),
    (hasIds, steps) => {
      const world = new World({ hasIds });
      const sent = new Map<string, { retries: number; text: string }>();
      for (const next of steps) {
        const [before, wasStopped] = [world.executions.length, world.life === 'stopped'];
        if (typeof next === 'string') STEPS[next](world);
        else {
          const [id, text] = [`p${sent.size}`, 'go '.repeat(next.length)];
          sent.set(id, { retries: next.retries, text });
          world.add(id, {
            text,
            retries: next.retries,
            fresh: next.fresh,
            expiresAt: next.expires ? world.now + 600_000 : undefined,
          });
        }
        const [earlier, latest] = world.executions.slice(-2);
        if (
          earlier?.cause === 'other' &&
          latest?.cause === 'other' &&
          next === 'other, for long' &&
          world.executions.length > before + 1
        )
          assert.equal(world.state.hold?.cause, 'other', 'unknown errors in a row hold');
        if (wasStopped && next !== 'restart') assert.equal(world.life, 'stopped', 'a stop holds');
        if (world.executions.length > before && next !== 'other, for long')
          assert.equal(waitLeft(world.state.hold, world.now), 0, 'a hold holds');
      }

      // Once all is well, everything comes to an end.
      if (world.life !== 'running') world.restart();
      for (let round = 0; round <= 2 * sent.size + 2; round++) {
        world.endTurn();
        world.look();
        world.now += 2000;
        world.give({ type: 'resumed' });
        world.deliver();
      }
      const stored = JSON.parse(JSON.stringify(world.state));
      assert.deepEqual(JSON.parse(JSON.stringify(queueStateSchema.parse(stored))), stored);
      assert.deepEqual(
        [...world.history.keys()].sort(),
        [...sent.keys()].sort(),
        'no turn is taken for a typed one',
      );

      const order = world.executions.map(({ id }) => Number(id.slice(1)));
      assert.deepEqual(
        order,
        order.toSorted((a, b) => a - b),
        'prompts keep their order',
      );
      for (const [id, { retries, text }] of sent) checkPrompt(world, id, retries, text);
      executions += order.length;
    },
  );
  fc.assert(property, { seed: 23, numRuns: 3000 });
  expect(executions).toBeGreaterThan(10_000);
});

function checkPrompt(world: World, id: string, retries: number, text: string): void {
  const prompt = findPrompt(world.state, id);
  assert.equal(prompt?.phase, 'done');
  const [report, logged] = [reportOn(prompt), world.history.get(id)];
  assert.deepEqual(
    [logged?.outcome, logged?.receipt, logged?.attempts],
    [report.outcome, report.receipt, report.attempts],
  );

  const own = world.executions.filter((execution) => execution.id === id);
  const repeated = own.slice(0, -1);
  assert.ok(
    repeated.every(({ outcome }) => outcome === 'error' || outcome === 'crashed'),
    'only a failure is repeated',
  );
  assert.ok(
    repeated.filter(({ usedTools }) => usedTools).length <= retries,
    'work is repeated only as allowed',
  );
  assert.ok(
    own.filter(({ cause }) => cause === 'other').length <= 6 + retries,
    'a prompt that may be at fault is not repeated without end',
  );
  const truth = report.receipt === 'unconfirmed' ? 'unknown' : (own.at(-1)?.outcome ?? 'undelivered');
  assert.equal(report.outcome, truth);
  if (truth === 'ended') assert.equal(logged?.reply, `re:${id}`);
  if (hasFailed(prompt) || truth === 'interrupted' || truth === 'unknown') assert.equal(prompt.text, text);
}
