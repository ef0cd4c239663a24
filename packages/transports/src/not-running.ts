import { adviceOf, advise, type Step } from '@slipway/errors';
import { SessionError } from '@slipway/session-store';
import type { Observation } from './transport.js';

const STATE_WORDS: Partial<Record<Observation['state'], string>> = {
  exited: 'has exited',
  lost: 'is lost, since its tmux is gone',
  starting: 'is still starting',
};

/** Why nothing can be done with a session in this state. */
export function notRunning({ record: { name }, state, problem }: Observation): SessionError {
  if (state === 'unknown' && problem)
    return new SessionError(
      'PROBE_FAILED',
      `The state of ${name} is unknown: ${problem.message}`,
      adviceOf(problem),
    );
  const remedy: Step = { action: state === 'lost' ? 'restore-sessions' : 'restart-session', session: name };
  return new SessionError(
    'NOT_RUNNING',
    `${name} ${STATE_WORDS[state] ?? `is ${state}`}`,
    state === 'starting' ? 'Try again in a moment.' : advise`${remedy} brings it back.`,
  );
}
