import { advise, createProblem, SlipwayError } from '@slipway/errors';
import { expect, test } from 'vitest';
import { createAdviser } from '../src/index.js';

const fix = { action: 'attach', session: 'a' } as const;
const advice = advise`${fix} shows it.`;
const problem = createProblem('DRAFT', 'A draft is in the way', advice);
const reworded = { code: 'DRAFT', hint: "The session's terminal shows it.", fix };

function fail(): never {
  throw new SlipwayError('DRAFT', 'A draft is in the way', advice);
}

test('without the CLI, a hint is reworded by whichever way it leaves', async () => {
  const methods = createAdviser({ cli: false }).adviseAll({
    gives: async () => [{ session: { problem }, warnings: [problem] }],
    rejects: async () => fail(),
    throws: fail,
    async *streams() {
      yield { problem };
      fail();
    },
    callsBack: ({ onDraft }: { onDraft: (draft: unknown) => void }) => onDraft(problem),
  });

  expect(await methods.gives()).toMatchObject([{ session: { problem: reworded }, warnings: [reworded] }]);
  await expect(methods.rejects()).rejects.toMatchObject(reworded);
  expect(methods.throws).toThrow(expect.objectContaining(reworded));
  const stream = methods.streams();
  expect((await stream.next()).value).toMatchObject({ problem: reworded });
  await expect(stream.next()).rejects.toMatchObject(reworded);
  const drafts: unknown[] = [];
  methods.callsBack({ onDraft: (draft) => drafts.push(draft) });
  expect(drafts).toMatchObject([reworded]);
});

test('a hint that has no steps stays as it is', () => {
  const quoted = createProblem('WAITING', '--force?', 'It asks to run `slipway rm prod --force`.');
  expect(createAdviser({ cli: false }).advise(quoted)).toStrictEqual(quoted);
});
