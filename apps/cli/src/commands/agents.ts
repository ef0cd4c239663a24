import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { abilitiesOf, createCatalog, defaultTransportOf, type Agent } from '@slipway/agents';
import { findExecutables } from '@slipway/env-layers';
import type { Resolution } from '@slipway/launch';
import { addAgent, removeAgent } from '@slipway/preferences';
import { openPreferences, openReportResolver } from '../context.js';
import { CommandError, UsageError } from '../exit.js';
import { sessions } from '../sessions.js';
import { printResult, printWarnings } from '../ui/output.js';
import { oneLine } from '../ui/style.js';
import { table } from '../ui/table.js';

type Json = { json?: boolean };

export async function ls(flags: Json): Promise<void> {
  const resolver = await openReportResolver({ clean: true });
  const resolution = await resolver.resolve({ git: false });
  printWarnings([...resolution.warnings, ...resolver.catalog.broken.values()]);
  const agents = resolver.catalog.agents.map((agent) => describeAgent(agent, resolution));
  const rows = agents.flatMap(({ id, transports, can, missing, defaultTransport }) =>
    transports.map((transport, index) => [
      index === 0 ? id : '',
      transport === defaultTransport && transports.length > 1 ? `${transport} (default)` : transport,
      missing[transport] ? `no ${oneLine(missing[transport])}` : 'yes',
      ['prompts', ...(can[transport] ?? [])].join(', '),
    ]),
  );
  printResult(flags, { agents }, table(['AGENT', 'TRANSPORT', 'INSTALLED', 'CAN DO'], rows));
}

function describeAgent(agent: Agent, { env, cwd }: Resolution) {
  const can = abilitiesOf(agent);
  const transports = (['terminal', 'acp'] as const).filter((transport) => can[transport]);
  const findMissing = ([program]: readonly string[] = []): string | undefined =>
    program && findExecutables(program, env, cwd).length === 0 ? program : undefined;
  const missing = { terminal: findMissing(agent.command), acp: findMissing(agent.acp) };
  return {
    id: agent.id,
    name: agent.name,
    installed: transports.some((transport) => !missing[transport]),
    transports,
    defaultTransport: defaultTransportOf(agent),
    can,
    missing,
  };
}

export async function add(
  id: string,
  words: string[],
  flags: Json & { extends?: string; acp?: boolean },
): Promise<void> {
  const { home, catalog } = await openPreferences();
  const isKnown = catalog.agents.some((agent) => agent.id === id);
  if (words.length === 0 && flags.extends === undefined && !(flags.acp && isKnown))
    throw new UsageError(
      `${id} needs a command, or an agent to extend`,
      'Write the command after --, or use --extends AGENT.',
    );
  // A session starts in a folder of its own, where a relative path would mean another file.
  const argv = words.map((word, index) =>
    (index === 0 ? word.includes('/') : /^\.\.?\//.test(word) && existsSync(word)) ? resolve(word) : word,
  );
  const definition = {
    extends: flags.extends,
    [flags.acp ? 'acp' : 'command']: argv.length > 0 ? argv : undefined,
    transport: flags.acp ? ('acp' as const) : undefined,
  };
  await addAgent({ file: home.preferences }, id, definition, (agents) => {
    if (!createCatalog(agents).get(id).acp && flags.acp)
      throw new UsageError(`${flags.extends ?? id} has no ACP command`, 'Write one after --.');
  });
  printResult(flags, { id, ...definition }, [`Added ${id}. \`slipway doctor ${id}\` checks it.`]);
}

export async function rm(id: string, flags: Json): Promise<void> {
  const { home, preferences } = await openPreferences();
  const isBuiltIn = createCatalog().agents.some((agent) => agent.id === id);
  const users = isBuiltIn ? [] : (await sessions().list({ quick: true })).filter(({ agent }) => agent === id);
  if (users.length > 0)
    throw new CommandError(
      `${id} is the agent of ${users.map(({ name }) => name).join(', ')}, which could not be restored without it`,
      'Remove those sessions first.',
    );
  await removeAgent({ file: home.preferences }, id, { isBuiltIn });
  printResult(flags, { id }, [isBuiltIn ? `${id} has its built-in definition again.` : `Removed ${id}.`]);
  if (!isBuiltIn && preferences.rows.get(id)?.length)
    printWarnings([
      { message: `The rows of ${id} are kept`, hint: `\`slipway vars list ${id}\` shows them.` },
    ]);
}
