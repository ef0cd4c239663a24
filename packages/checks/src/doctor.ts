import { runChecks, type Check, type CheckResult, type PassOptions } from '@slipway/doctor';
import { cliWording, plainWording, SlipwayError } from '@slipway/errors';
import {
  createAdviser,
  createResolver,
  type Resolver,
  type ResolveRequest,
  type ResolverOptions,
} from '@slipway/launch';
import { PreferencesError } from '@slipway/preferences';
import { parsePreferences } from '@slipway/preferences/schema';
import { openSessions, type SessionStatus } from '@slipway/sessions';
import { agentCheck } from './agent/check.js';
import { daemonCheck } from './home/daemon.js';
import { diskCheck } from './home/disk.js';
import { fallbacksCheck } from './home/fallbacks.js';
import { filesCheck } from './home/files.js';
import { gitCredentialsCheck } from './machine/git-credentials.js';
import { launcherCheck } from './home/launcher.js';
import { mcpCheck } from './home/mcp.js';
import type { Pass } from './pass.js';
import { tmuxAccessCheck } from './machine/tmux-access.js';
import { withoutCli } from './without-cli.js';
import { preferencesCheck } from './home/preferences.js';
import { sessionsCheck } from './home/sessions.js';
import { shellCheck } from './machine/shell.js';
import { slackCheck } from './home/slack.js';
import { trashCheck } from './home/trash.js';
import { toolChecks } from './machine/tools.js';

export interface DoctorOptions
  extends ResolverOptions, Pick<ResolveRequest, 'overrides'>, Pick<PassOptions, 'onProgress'> {
  /** Default: all. An agent's may lack its `agent:`. */
  readonly ids?: readonly string[];
  /** The full paths of Node and the CLI, for the launcher's check. */
  readonly self?: readonly string[];
  /** The caller's, to compare with the daemon's. */
  readonly version?: string;
  /** Ask npm for the latest versions. */
  readonly updates?: boolean;
  /** Start each installed agent over ACP, as far as `session/new`. */
  readonly launch?: boolean;
  /** Run one small turn with each agent that is named or set up, which costs a few tokens. */
  readonly verify?: boolean;
}

export class UnknownCheckError extends SlipwayError<'UNKNOWN_CHECK'> {
  override readonly name = 'UnknownCheckError';

  constructor(id: string, known: readonly string[]) {
    super('UNKNOWN_CHECK', `There is no check called "${id}"`, `The checks are ${known.join(', ')}.`);
  }
}

/**
 * One pass of the built-in checks, in the environment that a launch with the same options gets.
 * @throws {UnknownCheckError | LaunchError}
 */
export async function runDoctor(options: DoctorOptions): Promise<CheckResult[]> {
  const { overrides, signal, onProgress } = options;
  const pass = await openPass({
    ...options,
    env: { ...options.env, ...(options.home && { SLIPWAY_HOME: options.home }) },
  });
  const { resolver } = pass;
  const agents = [...resolver.catalog.agents.map(({ id }) => id), ...resolver.catalog.broken.keys()];
  const all = [
    shellCheck(pass),
    preferencesCheck(pass),
    filesCheck(pass),
    launcherCheck(pass),
    ...toolChecks(pass),
    gitCredentialsCheck(pass),
    daemonCheck(pass),
    sessionsCheck(pass),
    fallbacksCheck(pass),
    mcpCheck(pass),
    ...(process.platform === 'darwin' ? [tmuxAccessCheck(pass)] : []),
    slackCheck(pass),
    diskCheck(pass),
    trashCheck(pass),
    ...agents.map((id) => agentCheck(id, pass)),
  ];
  const { hasCli } = createAdviser(options);
  const checks = select(hasCli ? all : withoutCli(all), options.ids ?? []);

  const { env, cwd } = await resolver.resolve({ overrides, git: false });
  // Value commands may ask on the terminal: one agent at a time, before any progress is drawn. Each check reports its own failure.
  if (options.terminal) {
    if (checks.some(({ id }) => id === 'git-credentials')) await resolver.resolve().catch(() => {});
    for (const id of agents.filter((agent) => checks.some((check) => check.id === `agent:${agent}`)))
      await resolver.resolve({ agent: id }).catch(() => {});
  }
  return runChecks(checks, { env, cwd, signal, onProgress, wording: hasCli ? cliWording : plainWording });
}

async function openPass(options: DoctorOptions): Promise<Pass> {
  const open = (more?: Partial<ResolverOptions>): Promise<Resolver> =>
    createResolver({ ...options, startsNothing: true, ...more });
  const opened = await open().then(
    (resolver) => ({ resolver }),
    async (error: unknown) => {
      if (!(error instanceof PreferencesError)) throw error;
      return { unreadable: error, resolver: await open({ preferences: parsePreferences({}) }) };
    },
  );
  const [{ env, signal }, { preferences }] = [options, opened.resolver];
  let sessions: Promise<SessionStatus[]> | undefined;
  return {
    ...options,
    ...opened,
    listSessions: () =>
      (sessions ??= openSessions({ env, signal, preferences: async () => preferences }).list({
        quick: true,
      })),
    openSessionResolver: (cwd) => open({ cwd, clean: true, preferences }),
  };
}

function select(all: Check[], ids: readonly string[]): Check[] {
  const wanted = ids.map((id) => {
    const check = all.find((item) => item.id === id) ?? all.find((item) => item.id === `agent:${id}`);
    if (!check)
      throw new UnknownCheckError(
        id,
        all.map((item) => item.id),
      );
    return check;
  });
  return ids.length === 0 ? all : all.filter((check) => wanted.includes(check));
}
