import type { Agent, AuthVerdict } from '@slipway/agents';
import { advise } from '@slipway/errors';
import type { Note, Pass } from '../pass.js';

/** A subscription's refresh token works once, so sessions that share a login can log one another out. */
export async function checkSharedLogin(
  { id, credentials, longLivedToken }: Agent,
  { isSubscription }: AuthVerdict,
  { resolver, listSessions }: Pass,
): Promise<Note[]> {
  if (!isSubscription) return [];
  const hasKey = (cwd: string): boolean =>
    resolver.rowsFor(id, cwd).some(({ row }) => row.kind !== 'unset' && credentials.includes(row.name));
  const names = (await listSessions().catch(() => [])).flatMap(({ name, agent, state, cwd }) =>
    agent === id && state !== 'stopped' && !hasKey(cwd) ? [name] : [],
  );
  if (names.length < 2) return [];
  const advice = longLivedToken
    ? advise`Get a long-lived token from \`${longLivedToken.command}\`, and store it with ${{ action: 'set-variable', agent: id, variable: longLivedToken.variable }}.`
    : advise`Give it a long-lived key with ${{ action: 'set-variable', agent: id }}.`;
  return [
    {
      status: 'warn',
      text: `The sessions ${names.join(', ')} share one login, and can log one another out`,
      advice,
    },
  ];
}
