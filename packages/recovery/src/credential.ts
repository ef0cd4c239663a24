import { credentialVariablesOf, isOn } from '@slipway/agents';
import { isCredentialName } from '@slipway/env-layers';
import { isRowLayer, type Resolution, type Resolver } from '@slipway/launch';
import type { SessionRecord } from '@slipway/session-store';
import { parseDuration } from '@slipway/time';

export type CredentialFacts = NonNullable<SessionRecord['credential']>;

// Such as STARSHIP_SESSION_KEY, which is new in every shell and signs nobody in.
const OF_A_SHELL = /_SESSION_KEY$/;

/** What a launch signs in with, and whether that can change by itself. `digest` must be keyed. */
export function describeCredential(
  { agent, env, variables, cwd, explain }: Resolution,
  resolver: Pick<Resolver, 'rowsFor'>,
  digest: (text: string) => string,
): CredentialFacts {
  const layerOf = (name: string): string | undefined => explain(name)?.layer;
  const rows = new Map(resolver.rowsFor(agent?.id, cwd).map(({ row }) => [row.name, row]));
  const commands = [...rows.values()].flatMap((row) =>
    row.kind === 'command' && (!row.plain || row.refresh) && isRowLayer(layerOf(row.name)) ? [row] : [],
  );
  const known = agent ? credentialVariablesOf(agent, env).filter((name) => isOn(env[name])) : [];
  // An agent's own settings may name any variable, as a provider of Codex does.
  const likely = variables.flatMap(({ name, layer, value }) =>
    value &&
    isCredentialName(name) &&
    !OF_A_SHELL.test(name) &&
    (isRowLayer(layer) || layer === 'login-shell')
      ? [name]
      : [],
  );
  const keys = known.length > 0 ? known : likely;
  const login = known.length === 0 && (agent?.terminal?.configFolder(env) ?? agent?.id);
  const digestOf = (names: readonly string[]): string =>
    digest(
      JSON.stringify([
        agent?.family ?? agent?.id,
        login,
        [...names, ...(agent?.endpoints ?? [])].sort().map((name) => env[name]),
      ]),
    );

  const intervals = commands.flatMap(({ refresh }) => (refresh ? (parseDuration(refresh) ?? []) : []));
  const isFetched = commands.some(
    ({ name, refresh }) => refresh || known.length === 0 || known.includes(name),
  );
  const mayChange = commands.length > 0 || keys.some((name) => layerOf(name) === 'login-shell');
  return {
    id: digestOf(keys),
    stamp: digestOf([...keys, ...commands.map(({ name }) => name)]),
    renewal: isFetched ? 'repeatedly' : mayChange ? 'once' : undefined,
    refreshMs: intervals.length > 0 ? Math.min(...intervals) : undefined,
  };
}
