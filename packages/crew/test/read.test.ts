import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crewJsonSchema, formatCrew, readCrew, type CrewError } from '../src/index.js';

const read = (content: string | Uint8Array) =>
  readCrew({ content, file: 'crew.yaml', folder: '/team', userHome: '/home/me' });

function problemsOf(content: string): string[] {
  try {
    const crew = read(content);
    return crew.faults.map((fault) => crew.locate(fault)).map(({ line, message }) => `${line} ${message}`);
  } catch (error) {
    return (error as CrewError).problems.map(({ line, message }) => `${line} ${message}`);
  }
}

const CLEAN =
  'sessions:\n  a:\n    agent: claude\n    cwd: app\n    worktree: true\n    fallback: [codex]\n    env: {V: "1.10"}\n';

test.for([
  ['with CRLF and a mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['typed loosely', CLEAN.replace('true', 'Yes').replace('[codex]', 'codex').replace('"1.10"', '1.10')],
  ['with anchors', `x-usual: &usual {agent: claude}\n${CLEAN.replace('agent: claude', '<<: *usual')}`],
  [
    'as JSON',
    '{"sessions":{"a":{"agent":"claude","cwd":"app","worktree":true,"fallback":["codex"],"env":{"V":"1.10"}}}}',
  ],
] as const)('a file %s is the clean one', ([, content]) => {
  expect(read(content)).toMatchObject({
    faults: [],
    sessions: {
      a: { agent: 'claude', cwd: '/team/app', worktree: true, fallback: ['codex'], env: { V: '1.10' } },
    },
  });
});

test.for([
  ['    aprove: none', /^8 .*nearest is "approve"/],
  ['\tapprove: none', /^8 .*with a tab/],
  ['    approve:\u00a0none\n    model: big', /^8 .*no-break space/],
  ['```', /^8 .*fence/],
  ['    prompt: |\n      // a line of code\n    agent: codex', /^10 .*unique/],
  ['    approve: some', /^8 .*must be one of/],
  ['    agent: codex', /^8 .*unique/],
  ['    prompt: Mend #12', /^8 .*comment/],
  ['    schedules:\n      b:\n        prompt: x\n        cron: */5 * * * *', /^11 .*quotes/],
  ['    schedules:\n      b:\n        cron: "@daily"', /^9 .*lacks "prompt"/],
] as const)('%j is refused with its line', ([more, problem]) => {
  expect(problemsOf(`${CLEAN}${more}\n`)).toEqual([expect.stringMatching(problem)]);
});

test('any text that is shown is read back as it was', () => {
  const text = fc
    .string({
      unit: fc.constantFrom(...' \n#:*&-"\'[{~a1é'.split(''), 'null', 'true'),
      minLength: 1,
    })
    .filter((words) => words.trim() !== '');
  fc.assert(
    fc.property(text, text, (prompt, value) => {
      const a = {
        agent: 'claude',
        cwd: '/app',
        env: { V: value },
        schedules: { b: { cron: '*/5 * * * *', prompt } },
      };
      expect(read(formatCrew({ sessions: { a } }))).toMatchObject({ faults: [], sessions: { a } });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the published JSON Schema is the one in the code', async () => {
  await expect(`${JSON.stringify(crewJsonSchema(), null, 2)}\n`).toMatchFileSnapshot('../schema.json');
});
