// OpenCode 2 runs its turns in a server. Unless told otherwise, that is one in the background, which all of a user's
// launches share and which keeps the environment of the first.
import * as z from 'zod/mini';
import type { AuthVerdict, ProbeTools } from '../../auth.js';
import type { Enforcement, StartTools } from '../../choices.js';
import { KEYS } from './settings.js';

type Run = StartTools['run'];

/** Version 1 rejects this flag. */
export const PRIVATE_SERVER = '--standalone';

// These reject the flag too. `acp` always has a server of its own.
const TAKES_NO_SERVER = /^(acp|serve|service|pair|upgrade|update|uninstall|debug paths)( |$)/;
const NAMES_A_SERVER = /^--(standalone|server)(=|$)/;
// These send nothing to a model, and one of them removes a login.
const RUNS_NO_TURN =
  /^(auth|debug|mcp|plugin|models|stats|session|reload|service|pair|upgrade|update|uninstall)( |$)/;

const LOGINS = z.lazy(() => z.array(z.object({ integrationID: z.string() })));
const INTEGRATIONS = z.lazy(() =>
  z.array(
    z.object({
      id: z.string(),
      connections: z.array(z.object({ type: z.string(), name: z.optional(z.string()) })),
    }),
  ),
);

export async function isVersion2(run: Run): Promise<boolean> {
  const { stdout } = await run(['--version']);
  return Number(/(\d+)\.\d+\.\d+/.exec(stdout)?.[1]) >= 2;
}

export async function planStart({ args, isChosen, run }: StartTools): Promise<Enforcement> {
  if (!(await isVersion2(run))) return {};
  const line = args.join(' ');
  const isShared = !TAKES_NO_SERVER.test(line) && !args.some((word) => NAMES_A_SERVER.test(word));
  const rows = Object.entries(RUNS_NO_TURN.test(line) ? {} : KEYS).flatMap(([id, names]) =>
    names.filter(isChosen).map((variable) => ({ id, variable })),
  );
  // A login is in its database, and beats both the environment and the config.
  // `auth list` would wait for its plug-ins, and give up on a busy machine. Only the names are kept.
  const stored = rows.length > 0 ? LOGINS.parse(await readJson(run, ['auth', 'export', PRIVATE_SERVER])) : [];
  return {
    args: isShared ? [PRIVATE_SERVER] : [],
    conflicts: rows
      .filter((row) => stored.some(({ integrationID }) => integrationID === row.id))
      .map(({ id, variable }) => ({
        variable,
        reason: `it prefers its stored login for ${id}`,
        advice: `Run \`opencode auth logout ${id}\`, or give the row to a second account`,
      })),
  };
}

export async function probeAuthOfVersion2({ run }: ProbeTools): Promise<AuthVerdict | undefined> {
  const { stdout } = await run(['auth', 'list', '--format', 'json'], { OPENCODE_DISABLE_MODELS_FETCH: '1' });
  const { data } = INTEGRATIONS.safeParse(parseJson(stdout));
  if (!data) return undefined;
  const connections = data.flatMap((integration) => integration.connections);
  if (connections.some(({ type }) => type !== 'env')) return { auth: 'present', reason: 'its own login' };
  return connections[0]
    ? { auth: 'present', variable: connections[0].name, reason: 'its environment' }
    : { auth: 'missing', optional: true, reason: 'only its free models will work' };
}

/** What a command prints. The error never quotes that, since a config holds keys. */
export async function readJson(run: Run, args: readonly string[], tries = 4): Promise<unknown> {
  const { exitCode, stdout, stderr } = await run(args);
  // It gives its own start five seconds, which a busy machine misses.
  if (exitCode !== 0 && tries > 1 && /did not finish activating/.test(stdout + stderr))
    return readJson(run, args, tries - 1);
  const command = `\`${args.slice(0, 2).join(' ')}\``;
  if (exitCode !== 0) throw new Error(stderr.trim() || `${command} exited with status ${exitCode}`);
  const data = parseJson(stdout);
  if (data === undefined) throw new Error(`${command} did not print JSON`);
  return data;
}

function parseJson(stdout: string): unknown {
  try {
    return JSON.parse(stdout.slice(stdout.search(/^[[{]/m)));
  } catch {
    return undefined;
  }
}
