import { expect, test } from 'vitest';
import { OwnTurns } from '../src/session/own-turns.js';

test.for([
  ['between prompts', 'busy result idle', 'began ended'],
  ['with a failure', 'busy failure idle', 'began ended:refused'],
  ['none in a prompt', 'prompt busy result idle answer', ''],
  ['straight after a prompt', 'prompt busy result answer text result idle', 'began ended'],
  ['none in the rest of a refused prompt', 'prompt busy answer text failure idle', ''],
  ['straight after a refused prompt', 'prompt busy answer failure text result idle', 'began ended'],
  ['taken over by a prompt', 'busy prompt result idle answer', 'began ended'],
])("Claude Code's own turns: %s", ([, story = '', expected]) => {
  const changes: string[] = [];
  const turns = new OwnTurns((change) =>
    changes.push(change.type === 'ended' && change.error ? `ended:${change.error}` : change.type),
  );
  for (const step of story.split(' ')) {
    if (step === 'prompt' || step === 'answer') turns.setPrompted(step === 'prompt');
    else if (step === 'busy' || step === 'idle') turns.receiveSignal({ type: step });
    else if (step === 'text')
      turns.receive({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: 'a' } });
    else turns.receiveSignal({ type: 'result', error: step === 'failure' ? 'refused' : undefined });
  }
  expect(changes.join(' ')).toBe(expected);
});
