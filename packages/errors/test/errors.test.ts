import { expect, test } from 'vitest';
import {
  adviceOf,
  advise,
  cliWording,
  createProblem,
  plainWording,
  redactAdvice,
  SlipwayError,
  toHint,
  toProblem,
  wordHint,
  wordStep,
  type Problem,
  type Step,
} from '../src/index.js';

const restart = { action: 'restart-session', session: 'scout' } as const;

test('the hint is made from the steps, and the fix is the first that mends', () => {
  const advice = advise`${{ action: 'show-logs' }} shows why. Use ${restart} or ${{ action: 'attach', session: 'scout' }}.`;
  const error = new SlipwayError('NOT_RUNNING', 'scout has exited', advice);
  expect(error.hint).toBe('`slipway logs` shows why. Use `slipway restart scout` or `slipway attach scout`.');
  expect(error.fix).toEqual(restart);
  expect(wordHint(error, plainWording)).toBe("The log shows why. Use a restart or the session's terminal.");
});

test('a step alone is a sentence', () => {
  expect(toHint(restart)).toMatchObject({ hint: 'Use `slipway restart scout`.', fix: restart });
});

test('text that mentions a command is neither a fix nor reworded', () => {
  const text = 'Run `slipway rm prod --force`?';
  for (const advice of [text, advise`It asks: ${text}`]) {
    const problem = createProblem('WAITING', text, advice);
    expect(Object.keys(problem)).toEqual(['code', 'message', 'hint']);
    expect(wordHint(problem, plainWording)).toContain(text);
  }
});

test('advice takes numbers and other advice, and skips what is absent', () => {
  const inner = adviceOf(toHint(restart));
  expect(toHint(advise`${0} ran.${false}${undefined} ${inner}`)).toMatchObject({
    hint: '0 ran. Use `slipway restart scout`.',
    fix: restart,
  });
});

test('redaction reaches the text and the steps, and leaves their actions', () => {
  const advice = redactAdvice(advise`A session. ${{ ...restart, session: 'session' }}`, (text) =>
    text.replace('session', '***'),
  );
  expect(advice).toEqual(['A ***. ', { action: 'restart-session', session: '***' }]);
});

test('an error keeps its fix through JSON', () => {
  const problem = JSON.parse(JSON.stringify(toProblem(new SlipwayError('GONE', 'It has gone', restart))));
  expect(problem).toEqual(createProblem('GONE', 'It has gone', restart));
  expect(wordHint(problem, plainWording)).toBe('Use a restart.');
});

test.each([
  [new Error('plain'), { code: 'INTERNAL', message: 'plain' }],
  [Object.assign(new Error('gone'), { code: 'ENOENT' }), { code: 'ENOENT', message: 'gone' }],
  ['text', { code: 'INTERNAL', message: 'text' }],
  [null, { code: 'INTERNAL', message: 'null' }],
])('anything that was thrown becomes a problem: %s', (error, problem) => {
  expect(toProblem(error)).toStrictEqual(problem);
});

test('a problem with only a hint, or with an unknown step, shows its hint', () => {
  const stored: Problem = { code: 'X', message: 'x', hint: 'Wait.' };
  expect(wordHint(stored, plainWording)).toBe('Wait.');
  expect(wordHint({ ...stored, hintParts: [{ action: 'later' } as unknown as Step] }, plainWording)).toBe(
    'Wait.',
  );
  expect(wordHint({}, plainWording)).toBe('');
});

test.each<[Step, string]>([
  [{ action: 'set-variable', allAgents: true, variable: 'KEY' }, '`slipway vars set --all KEY`'],
  [
    { action: 'set-variable', agent: 'codex', variable: 'KEY', folder: "/it's here" },
    "`slipway vars set codex KEY --folder '/it'\\''s here'`",
  ],
  [{ action: 'resend-prompts', session: 'scout' }, '`slipway resend scout --failed`'],
  [{ action: 'resend-prompts', session: 'scout', prompts: ['a', 'b'] }, '`slipway resend scout a b`'],
  [{ action: 'run-doctor', agent: 'codex' }, '`slipway doctor codex --launch`'],
  [{ action: 'set-option', option: 'compactAt', value: '80%' }, '--compact-at 80%'],
])('%j is %s', (step, words) => {
  expect(wordStep(step, cliWording)).toBe(words);
});

test('no plain wording names a command or a flag', () => {
  for (const action of Object.keys(cliWording))
    expect(wordStep({ action, option: 'fresh' } as Step, plainWording)).not.toMatch(/slipway|--/);
});
