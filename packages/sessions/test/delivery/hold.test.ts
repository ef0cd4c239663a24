import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advanceHold, isHolding, waitLeft, type Hold } from '../../src/history/hold-words.js';
import { changeHold, closeTurn, type Books } from '../../src/delivery/outcome.js';
import { applySubmission } from '../../src/delivery/recover.js';
import type { SessionRecord } from '../../src/records/session.js';

const RECORD = { name: 'a', createdAt: 0, startedAt: 0 } as SessionRecord;
const ERRORS = { auth: '401 no', limit: '429 no', outage: '503 no' };

test('the waits double up to ten minutes, and never end before a reset', () => {
  let hold: Hold | undefined;
  const fail = (resetAt?: number): number => {
    hold = advanceHold(hold, { type: 'failed', cause: 'limit', at: 0, run: 0, message: '', resetAt });
    return waitLeft(hold, 0) / 1000;
  };
  expect([fail(), fail(), fail(1000), fail(), fail(), fail(), fail(), fail(3_600_000)]).toEqual([
    15, 30, 60, 120, 240, 480, 600, 3602,
  ]);
});

test('whatever fails, prompts keep their order, none is answered twice, and one bad spell spends at most one', () => {
  const steps = fc.array(fc.constantFrom('works', 'auth', 'limit', 'outage', 'resume'), { maxLength: 40 });
  fc.assert(
    fc.property(fc.array(fc.nat(2), { minLength: 1, maxLength: 8 }), steps, (retries, script) => {
      const entries = retries.map((count, index) => ({
        id: `p${index}`,
        text: 'x',
        queuedAt: 0,
        retries: count,
      }));
      let books: Books = { queue: { entries, receipts: [] }, log: [] };
      let [now, spentInSpell] = [1, 0];
      const finished: string[] = [];

      for (const step of [...script, ...entries.map(() => 'works' as const)]) {
        const {
          hold,
          entries: [next],
        } = books.queue;
        if (!next) break;
        if (step === 'resume' || waitLeft(hold, now) === Infinity)
          books = changeHold(books, RECORD, { type: 'lifted', hasQueued: true }, now);
        if (step === 'resume') continue;
        now += 1 + waitLeft(books.queue.hold, now);

        const queue = applySubmission(books.queue, next, { receipt: 'confirmed' });
        const prompt = {
          id: next.id,
          source: '',
          text: '',
          receipt: 'confirmed',
          attempt: next.attempt ?? 1,
          startedAt: now,
        } as const;
        const turn = {
          prompts: [prompt],
          offset: 0,
          heardAt: now,
          reply: '',
          error: step === 'works' ? undefined : ERRORS[step],
        };
        books = closeTurn({ queue, log: [] }, RECORD, turn, step === 'works' ? 'ended' : 'error', now);

        const isFinished = books.queue.entries[0]?.id !== next.id;
        if (isFinished) finished.push(next.id);
        spentInSpell = step === 'works' ? 0 : spentInSpell + Number(isFinished);
        expect(spentInSpell).toBeLessThanOrEqual(1);
        expect([isHolding(books.queue.hold), waitLeft(books.queue.hold, now) >= 15_000]).toEqual([
          step !== 'works',
          step !== 'works',
        ]);
        expect(books.queue.kept ?? []).toEqual([]);
      }
      expect(finished).toEqual(entries.map(({ id }) => id));
    }),
    { seed: 14 },
  );
});
