import { adviceOf, toHint, type Hint, type Problem } from '@slipway/errors';
import { describeHold, explainHold } from '@slipway/history';
import type { QueueState } from '@slipway/prompt-queue';
import type { Receipt } from '@slipway/session-core';
import { explainDraft } from '@slipway/terminal-driver';
import { notRunning, type Observation } from '@slipway/transports';

export type Explanation = Pick<Receipt, 'reason' | keyof Hint>;

export function explainProblem(problem: Problem): Explanation {
  return { reason: problem.message, ...toHint(adviceOf(problem)) };
}

/** Why a prompt is queued. */
export function explainWait(observation: Observation, { hold }: QueueState): Explanation {
  const { record, turn, draft, state } = observation;
  const held = describeHold(hold);
  if (held) return explainProblem(explainHold(record.name, held));
  if (observation.atLimitMenu)
    return { reason: `${record.name} must first leave its menu at the usage limit` };
  if (turn === 'waiting') return { reason: `${record.name} is waiting at a dialog` };
  if (turn === 'working') return { reason: `${record.name} is working` };
  if (draft?.canMove === false) return { reason: explainDraft(record.name) };
  return { reason: state === 'running' ? 'other prompts are ahead of it' : notRunning(observation).message };
}
