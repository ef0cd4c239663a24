import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, takesPrompt, type TurnEffect, type TurnInput, type TurnState } from '../src/host/turn.js';

const KINDS = [
  'opened',
  'prompt',
  'prompt',
  'recorded',
  'recorded',
  'not-recorded',
  'heard-from-agent',
  'asked',
  'dialog-settled',
  'cancel',
  'finished',
  'cancel-overdue',
  'own-turn-began',
  'own-turn-ended',
] as const;
const steps = fc.array(
  fc.record({ kind: fc.constantFrom(...KINDS), isStale: fc.nat(4).map((pick) => pick === 0) }),
  { maxLength: 60, size: 'max' },
);

/** Any input at any moment, some of them about an earlier prompt or dialog. The letters tell what the journal and the agent got. */
function play(script: readonly { kind: (typeof KINDS)[number]; isStale: boolean }[]): {
  story: string;
  unanswered: Set<string>;
} {
  let state: TurnState = { phase: 'opening' };
  let story = '';
  const unanswered = new Set<string>();
  const LETTERS: Record<string, string> = {
    'record-prompt': 'R',
    'send-prompt': 'S',
    'send-cancel': 'C',
    began: 'B',
    answered: 'A',
    'dialog-opened': '(',
    'dialog-closed': ')',
    ended: 'E',
  };
  function note(effect: TurnEffect): void {
    story += LETTERS[effect.type === 'write' ? effect.record.type : effect.type] ?? '';
    if (effect.type === 'withdraw-dialog') unanswered.delete(effect.dialogId);
  }
  function feed(input: TurnInput): void {
    if (input.type === 'asked') unanswered.add(input.dialogId);
    if (input.type === 'dialog-settled') unanswered.delete(input.dialogId);
    if (input.type === 'not-recorded' && state.phase === 'recording') story = story.slice(0, -1);
    const [next, ...effects] = advance(state, input);
    state = next;
    effects.forEach(note);
  }
  const idsNow = (): { promptId: string; dialogId: string } => ({
    promptId: 'promptId' in state ? state.promptId : '',
    dialogId: state.dialogId ?? '',
  });
  for (const [index, { kind, isStale }] of script.entries()) {
    const ids = isStale ? { promptId: 'old', dialogId: 'old' } : idsNow();
    const fresh = String(index);
    feed({
      type: kind,
      ...ids,
      ...(kind === 'asked' && { dialogId: fresh }),
      ...(kind === 'own-turn-began' && { promptId: fresh }),
      prompt: { id: fresh, text: '' },
      ending: { stopReason: 'end_turn' },
    } as TurnInput);
  }
  feed({ type: 'closing', reason: 'the end' });
  return { story, unanswered };
}

test('a prompt is written down first, sent and answered at most once, and ended exactly once', () => {
  fc.assert(
    fc.property(steps, (script) => {
      const { story, unanswered } = play(script);
      expect(story.replace(/[()]/g, '')).toMatch(/^((R(S(A?C?|CA))?|BC?)E)*$/);
      // One dialog at a time, none outlives its turn or follows a cancel, and no request is left waiting.
      expect(story).not.toMatch(/\([^)]*([(ER]|$)|C[^E]*\(/);
      expect(unanswered).toEqual(new Set());
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a cancel that arrives before the turn has begun keeps the prompt from the agent', () => {
  let [state] = advance({ phase: 'idle' }, { type: 'prompt', prompt: { id: 'a', text: 'hello' } });
  [state] = advance(state, { type: 'cancel' });
  const [after, ...effects] = advance(state, { type: 'recorded' });
  expect([takesPrompt(after), effects]).toEqual([
    true,
    [{ type: 'write', record: { type: 'ended', stopReason: 'cancelled' } }],
  ]);
});
