import type { Agent } from '@slipway/agents';
import { isCredentialName, type Env } from '@slipway/env-layers';
import { adviceOf, advise, toProblem } from '@slipway/errors';
import type { Resolver, Warning } from '@slipway/launch';
import { checkFallback, recordFor } from '@slipway/recovery';
import { refuseBlindLimits, type Context } from '@slipway/session-core';
import { SessionError, type SessionRecord } from '@slipway/session-store';

export function refuseSettings(context: Context, record: SessionRecord): void {
  const [chosen] = Object.keys(record.settings ?? {});
  if (chosen && !context.transportOf(record).capabilities(record).settings)
    throw new SessionError(
      'UNSUPPORTED',
      `The setting "${chosen}" cannot be set for a session in a terminal`,
      advise`Use ${{ action: 'set-option', option: 'acp' }}, or give the agent's own flag among its arguments.`,
    );
}

export function refuseCredentialNames({ id: agent, credentials }: Agent, env: Env = {}): void {
  const variable = Object.keys(env).find((key) => isCredentialName(key) || credentials.includes(key));
  if (variable)
    throw new SessionError(
      'INVALID_INPUT',
      `${variable} looks like a credential, and a session's variables are stored with it`,
      { action: 'set-variable', agent, variable },
    );
}

/** Prepares each fallback as for a launch, so that what would stop it in the night stops the start. */
export async function refuseFallbacks(
  context: Context,
  record: SessionRecord,
  resolver: Resolver,
): Promise<Warning[]> {
  const warnings = checkFallback(resolver.catalog, record);
  for (const id of record.fallback ?? []) {
    const moved = recordFor(resolver.catalog, record, id);
    try {
      refuseBlindLimits(context, moved, moved, resolver.catalog.get(id));
      await context.transportOf(record).prepare(resolver, moved);
    } catch (error) {
      context.options.signal?.throwIfAborted();
      const problem = toProblem(error);
      throw new SessionError(
        'UNSUPPORTED',
        `${id} cannot be a fallback. ${problem.message}`,
        adviceOf(problem),
      );
    }
  }
  return warnings;
}
