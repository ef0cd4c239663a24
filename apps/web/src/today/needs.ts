import type { SessionStatus } from '@slipway/client';

export interface Need {
  readonly session: SessionStatus;
  readonly kind: 'waiting' | 'crashed' | 'blocked' | 'stuck' | 'held' | 'failed' | 'stale';
}

/** The most urgent first. A session counts once, under the first kind that fits. */
const KINDS: Record<Need['kind'], (session: SessionStatus) => boolean> = {
  waiting: ({ turn }) => turn === 'waiting',
  crashed: ({ exit, state }) => state === 'lost' || Boolean(exit && exit.code !== 0 && !exit.declined),
  blocked: ({ problem }) => problem !== undefined,
  stuck: ({ stalled, state, queued }) =>
    stalled === true || (queued > 0 && (state === 'exited' || state === 'stopped')),
  held: ({ held }) => held !== undefined,
  failed: ({ last, state, turn, startedAt }) =>
    state === 'running' &&
    turn !== 'working' &&
    ['error', 'crashed', 'cut-off', 'check-failed', 'undelivered'].includes(last?.outcome ?? '') &&
    (last?.outcome === 'crashed' || (last?.at ?? '') > startedAt),
  stale: ({ stale }) => stale === true,
};

export function findNeeds(sessions: readonly SessionStatus[]): Need[] {
  const kinds = Object.keys(KINDS) as Need['kind'][];
  const kindOf = (session: SessionStatus): Need['kind'] | undefined =>
    kinds.find((kind) => KINDS[kind](session));
  return kinds.flatMap((kind) =>
    sessions.filter((session) => kindOf(session) === kind).map((session) => ({ session, kind })),
  );
}
