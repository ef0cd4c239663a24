import { advise, createProblem, type Advice } from '@slipway/errors';
import { expect, test } from 'vitest';
import { describeFailure } from '../src/daemon/wording.js';

test.for<[string, Advice, string]>([
  [
    'The session a exists',
    advise`Use ${{ action: 'set-option', option: 'ensure' }} to start it only if it is not running.`,
    'The session a exists. Choose another name, or remove that session first.',
  ],
  [
    'pi never asks',
    advise`Use ${{ action: 'set-option', option: 'approve', value: 'all' }}, or another agent.`,
    'pi never asks. Use the approval policy “Allow everything”, or another agent.',
  ],
  [
    'It is held',
    advise`Mend that, then use ${{ action: 'restart-session', session: 'a' }} or ${{ action: 'resume-queue', session: 'a' }}.`,
    'It is held. Mend that, then use “Restart” or “Resume queue”.',
  ],
])('"%s" is put in terms of the page', ([message, advice, expected]) => {
  expect(describeFailure(createProblem('ANY', message, advice))).toBe(expected);
});

test("a request's faults name the fields of the form", () => {
  const issues = [{ path: ['cwd'], message: 'must not hold a NUL character' }];
  expect(describeFailure({ message: '', hint: 'openapi.json describes it.', issues })).toBe(
    'Folder: must not hold a NUL character.',
  );
});

test('text that only looks like a command stays as it is', () => {
  const text = 'It asks about `slipway rm prod --force` and --branch.';
  expect(describeFailure({ message: text, hint: text })).toBe(`${text} ${text}`);
});
