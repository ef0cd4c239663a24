import type { Finding, Fix } from '@slipway/doctor';
import type { Env } from '@slipway/env-layers';
import { adviceOf, SlipwayError, toHint, type Advice } from '@slipway/errors';
import type { Resolver, ResolveRequest } from '@slipway/launch';
import type { PreferencesError } from '@slipway/preferences';
import type { SessionStatus } from '@slipway/sessions';

/** What the checks of one pass share. */
export interface Pass {
  readonly resolver: Resolver;
  /** Set when the file cannot be used at all. The resolver then has no preferences. */
  readonly unreadable?: PreferencesError;
  readonly overrides?: ResolveRequest['overrides'];
  /** The caller's own. */
  readonly env: Env;
  readonly self?: readonly string[];
  readonly version?: string;
  readonly updates?: boolean;
  readonly launch?: boolean;
  readonly verify?: boolean;
  /** The ids of the checks that were asked for by name. */
  readonly ids?: readonly string[];
  /** They are listed once. */
  listSessions(): Promise<SessionStatus[]>;
  /** As a session in that folder has it. */
  openSessionResolver(cwd: string): Promise<Resolver>;
}

/** One thing that a check has noticed. Without a status it is only a detail. */
export interface Note {
  readonly text: string;
  readonly status?: 'warn' | 'fail';
  readonly advice?: Advice;
  readonly fix?: Fix;
}

export const PROBE_TIMEOUT_MS = 10_000;

/** The worst note becomes the summary, or `fine` if nothing is wrong. The first fix is offered; the next comes up once that has worked. */
export function conclude(fine: string, notes: readonly Note[]): Finding {
  const trouble = (['fail', 'warn'] as const).flatMap((status) =>
    notes.filter((note) => note.status === status),
  );
  const [worst] = trouble;
  return {
    status: worst?.status ?? 'pass',
    summary: worst?.text ?? fine,
    details: [...trouble.slice(1), ...notes.filter(({ status }) => !status)].map(({ text }) => text),
    advice: distinct(trouble.map(({ advice }) => advice ?? '')),
    fix: trouble.find(({ fix }) => fix)?.fix,
  };
}

function distinct(all: readonly Advice[]): Advice[] {
  const byHint = new Map(all.map((advice) => [toHint(advice).hint, advice]));
  byHint.delete('');
  return [...byHint.values()];
}

/** One of Slipway's own errors as a failure. Anything else is a broken check, and is thrown on. */
export function noteOf(error: unknown): Note {
  if (!(error instanceof SlipwayError)) throw error;
  return { status: 'fail', text: error.message, advice: adviceOf(error) };
}
