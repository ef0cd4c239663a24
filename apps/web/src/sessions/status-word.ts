import type { SessionStatus } from '@slipway/client';

/** The one word that says most about a session. */
export function statusWord({ state, turn, blocked, exit, held }: SessionStatus): string {
  if (blocked) return 'blocked';
  if (exit && exit.code !== 0 && !exit.declined) return 'crashed';
  if (held && turn === 'idle') return 'held';
  return turn === 'unknown' ? state : turn;
}
