import { advise, createProblem, type Problem } from '@slipway/errors';

export function describeDraft(session: string): Problem {
  return createProblem(
    'DRAFT_IN_BOX',
    'Its prompts wait, since a half-typed draft is in its input box',
    advise`They go on by themselves once that is sent or cleared. ${{ action: 'attach', session }} shows it.`,
  );
}
