// Which variables compete as an agent's credential.
import type { Agent } from './agent.js';

/** One decision that an agent makes about what to send. */
export interface Provider {
  /** The alternatives, in the order in which the agent prefers them. The variables of one go together. */
  readonly ways: readonly (readonly string[])[];
  /** Those that the agent's tools read too. One is removed only if it would beat the chosen one. */
  readonly generalPurpose?: readonly string[];
  /** Variables that hold a credential only if their value matches. They give way, and displace nothing. */
  readonly carriers?: Readonly<Record<string, RegExp>>;
}

type Values = Readonly<Record<string, string | null | undefined>>;

/** Whether a value asks for something: an empty key and a switch that is off do not. */
export function isOn(value: string | null | undefined): boolean {
  return !/^(|0|false|no|off)$/i.test(value?.trim() ?? '');
}

/** The variables that must not reach `agent` beside `name`. `values` are looked at for those that only may carry a credential. */
export function rivalsOf(agent: Pick<Agent, 'providers'>, name: string, values: Values = {}): string[] {
  return (agent.providers ?? []).flatMap((provider) => {
    const { ways, generalPurpose = [] } = provider;
    const chosen = ways.findIndex((way) => way.includes(name));
    if (chosen === -1) return [];
    const others = ways.flatMap((way, index) =>
      index === chosen ? [] : way.filter((rival) => index < chosen || !generalPurpose.includes(rival)),
    );
    return [...others, ...findCarriers(provider, values)];
  });
}

/** Every variable through which `agent` could act as some account. */
export function credentialVariablesOf(agent: Agent, values: Values = {}): string[] {
  const ofProviders = (agent.providers ?? []).flatMap((provider) => [
    ...provider.ways.flat(),
    ...findCarriers(provider, values),
  ]);
  return [...new Set([...agent.credentials, ...ofProviders])];
}

/** A provider whose variables are each an alternative. */
export function oneOf(...names: string[]): Provider {
  return { ways: names.map((name) => [name]) };
}

function findCarriers({ carriers = {} }: Provider, values: Values): string[] {
  return Object.entries(carriers).flatMap(([name, pattern]) =>
    pattern.test(values[name] ?? '') ? [name] : [],
  );
}

/** Matches a list of HTTP headers, one a line, that signs a request in. */
export const AUTH_HEADER: RegExp = /(^|\\n)\s*(authorization|x-api-key|api-key)\s*:/im;
