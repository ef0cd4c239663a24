import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { storeProgram, type NodeProgram } from '@slipway/store';
import { lastingNodePath } from '@slipway/subprocess';
import { PROGRAM } from './acp-host.program.js';
import { SETTINGS_VARIABLE, type HostOptions, type HostSettings } from './settings.js';

// The host mostly waits, so a small heap and no optimising compiler save more than they cost.
const NODE_FLAGS = [
  '--max-semi-space-size=1',
  '--optimize-for-size',
  '--max-lazy',
  '--no-opt',
  '--no-sparkplug',
];

let retained: NodeProgram | undefined;

/** Keeps the host's program in memory, for a process that may outlive the files that it was started from. */
export function retainHostProgram(): void {
  if ('file' in PROGRAM && existsSync(PROGRAM.file)) retained = { text: readFileSync(PROGRAM.file, 'utf8') };
}

function findProgram(): NodeProgram {
  return retained && 'file' in PROGRAM && !existsSync(PROGRAM.file) ? retained : PROGRAM;
}

/**
 * What to run, in the agent's folder, to start a host. On a terminal it shows the conversation and takes
 * prompts. No value is in the arguments. The host's program may be written beside the socket.
 */
export async function planHost({
  env,
  node = lastingNodePath(),
  ...options
}: HostOptions): Promise<{ argv: string[]; env: Record<string, string> }> {
  // NODE_OPTIONS and its relatives are meant for the agent, and could break the host.
  const isForAgentOnly = (name: string): boolean => name.startsWith('NODE_');
  const forHostOnly = { ELECTRON_RUN_AS_NODE: '1' };
  const restored = [
    ...Object.keys(env).filter(isForAgentOnly),
    ...Object.keys(forHostOnly),
    'TERM',
    SETTINGS_VARIABLE,
  ];
  const settings: HostSettings = {
    ...options,
    restoredEnv: Object.fromEntries(restored.map((name) => [name, env[name] ?? null])),
  };
  return {
    argv: [node, ...NODE_FLAGS, await storeProgram(findProgram(), dirname(options.socket), 'acp-host')],
    env: {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !isForAgentOnly(name))),
      ...forHostOnly,
      [SETTINGS_VARIABLE]: JSON.stringify(settings),
    },
  };
}
