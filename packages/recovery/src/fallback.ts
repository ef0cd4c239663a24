import { abilitiesOf, type Catalog } from '@slipway/agents';
import { advise, createProblem, type Problem } from '@slipway/errors';
import { SessionError, type SessionRecord } from '@slipway/session-store';

// The agents' flags that take something away from them.
const RESTRICTS =
  /^(--?[\w-]*(disallow|deny|exclude|sandbox|no-tools|restrict)[\w-]*|--tools|--available-tools|(.*=)?(plan|read-only))(=|$)/i;

const isSameProgram = (catalog: Catalog, one: string, other: string): boolean =>
  (catalog.get(one).family ?? one) === (catalog.get(other).family ?? other);

/** The record as `agent` is started with it. What was chosen for the first agent's program or account does not reach another. */
export function recordFor(
  catalog: Catalog,
  record: SessionRecord,
  agent: string = record.agent,
): SessionRecord {
  const { preferredAgent = record.agent, settings } = record;
  if (agent === preferredAgent) return { ...record, agent, preferredAgent: undefined };
  const { endpoints, configVariable, providers = [] } = catalog.get(preferredAgent);
  const ofAccount = [...endpoints, configVariable, ...providers.flatMap(({ ways }) => ways.flat())];
  const env = Object.fromEntries(Object.entries(record.env).filter(([name]) => !ofAccount.includes(name)));
  const moved = { ...record, agent, preferredAgent, env };
  if (isSameProgram(catalog, agent, preferredAgent)) return moved;
  return {
    ...moved,
    args: [],
    settings: settings && { ...settings, model: undefined, mode: undefined, effort: undefined },
  };
}

/** Refuses a fallback that would lose a restriction, and warns of one that starts without other choices. It runs nothing. */
export function checkFallback(catalog: Catalog, record: SessionRecord): Problem[] {
  const {
    fallback = [],
    preferredAgent: first = record.agent,
    transport = 'terminal',
    args,
    settings = {},
  } = record;
  const refuse = (why: string, hint: ReturnType<typeof advise> | string): never => {
    throw new SessionError('UNSUPPORTED', why, hint);
  };
  const all = fallback.length > 0 ? [first, ...fallback] : [];
  for (const [index, id] of all.entries()) {
    if (all.indexOf(id) < index)
      refuse(`${id} is named twice among the agent and its fallbacks`, 'Name each once.');
    if (!abilitiesOf(catalog.get(id))[transport]?.includes('replies'))
      refuse(
        `A session with a fallback must read the replies of ${id}, and cannot ${transport === 'acp' ? 'over ACP' : 'in a terminal'}`,
        advise`${{ action: 'list-agents' }} shows what each can do in each transport.`,
      );
  }
  return fallback.flatMap((id) => {
    if (isSameProgram(catalog, id, first)) return [];
    const restriction = settings.mode
      ? `the mode ${settings.mode}`
      : args.find((word) => RESTRICTS.test(word));
    if (restriction)
      refuse(
        `The fallback ${id} cannot keep ${restriction}, which is for ${first}`,
        advise`Over ACP, ${{ action: 'set-option', option: 'approve' }} and rules hold for every agent.`,
      );
    const lost = [
      args.length > 0 && 'arguments',
      settings.model && 'model',
      settings.effort && 'effort',
    ].filter(Boolean);
    const message = `The fallback ${id} would start without the ${lost.join(' and ')} of ${first}`;
    return lost.length > 0
      ? [createProblem('FALLBACK_DIFFERS', message, `Put such choices in the settings of ${id}.`)]
      : [];
  });
}
