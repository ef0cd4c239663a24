import { createCatalog, type Agent } from '@slipway/agents';
import { mergeLayers, redact, type Layer } from '@slipway/env-layers';
import { buildGitLayer, type ManagedCredential } from '@slipway/git-env';
import { readPreferences } from '@slipway/preferences';
import type { Row, RowList } from '@slipway/preferences/schema';
import { startingEnv, type ShellEnvResult } from '@slipway/shell-env';
import { createAdviser } from '../advice/adviser.js';
import { LaunchError } from '../error.js';
import { findAgent, preferenceWarnings } from '../layers/agent-layer.js';
import { buildBase, type Base } from '../layers/base-layers.js';
import { stackChosenLayers } from '../layers/chosen-layers.js';
import { withoutDisplacedRows } from '../layers/displacement.js';
import { fetchCredential, readGitCredentials } from '../layers/git-credentials.js';
import { activeRows, buildRowLayers, selectLists, type AppliedRow } from '../layers/rows.js';
import { findSkippedCredentials } from '../layers/skipped-rows.js';
import { findSlackVariables, readSlackTokens } from '../layers/slack.js';
import type { CommandContext } from '../layers/value-command.js';
import type { Answers } from '../starting/ask-program.js';
import { createEnforcer, type Enforcer } from '../starting/enforce-choices.js';
import type { Resolver, ResolveRequest, ResolverOptions } from '../types.js';
import { planLaunch } from './plan-launch.js';
import { buildSlipwayLayer, toResolution, type Resolution } from './resolution.js';
import type { Groundwork } from './resolver.js';
import { collectSecrets } from './secrets.js';
import type { ShellInquiry } from './shell-inquiry.js';

/** @throws {LaunchError | PreferencesError} for a bad folder, or preferences that cannot be read at all. */
export async function buildResolver(
  options: ResolverOptions,
  { home, caller, ask }: Groundwork,
): Promise<Resolver> {
  const { commandTimeoutMs = 120_000, signal } = options;
  const { env, cwd, isShell, elsewhere } = caller;
  const preferences = options.preferences ?? (await readPreferences(home.preferences));
  const catalog = createCatalog(preferences.agents);
  const agentOf = (id?: string): Agent | undefined =>
    id === undefined ? undefined : findAgent(id, catalog, preferences, home);

  const bases = new Map<boolean, Promise<Base>>();
  const gitCredentials = new Map<boolean, Promise<ManagedCredential[]>>();
  const commandOutputs = new Map<boolean, Map<Row, Promise<string>>>();
  const versions: Answers = new Map();
  const userHome = (): string => env.HOME ?? startingEnv({ env }).HOME;

  const shellOptions = {
    env,
    cwd,
    shell: preferences.shell.path,
    timeoutMs: preferences.shell.timeoutMs,
    signal,
  };
  let probing: Promise<ShellEnvResult> | undefined;
  const probe = (): Promise<ShellEnvResult> => (probing ??= ask(shellOptions));
  let inquiry: Promise<ShellInquiry> | undefined;
  // A launch that works never loads this code.
  const inquire = (): Promise<ShellInquiry> =>
    (inquiry ??= import('./shell-inquiry.js').then(({ createShellInquiry }) =>
      createShellInquiry(shellOptions, probe, catalog),
    ));
  const prepare = (clean = options.clean ?? false): Promise<Base> =>
    remember(bases, clean, async () =>
      buildBase({ env, clean, shell: isShell && !clean ? undefined : await probe(), agents: catalog.agents }),
    );

  const commandContext = ({ layers }: Base, unattended: boolean): CommandContext => ({
    env: mergeLayers(layers).env,
    cwd,
    unattended,
    timeoutMs: commandTimeoutMs,
    runCommand: options.runCommand,
    // Only a command that fails needs them.
    get secrets() {
      return collectSecrets(preferences, layers);
    },
    signal,
  });

  async function resolveLaunch(
    request: ResolveRequest = {},
  ): Promise<{ resolution: Resolution; enforce: Enforcer }> {
    const { clean = options.clean ?? false, unattended = false } = request;
    const agent = agentOf(request.agent);
    const overrides = { ...request.overrides };
    const findLists = async (): Promise<RowList[]> =>
      request.rows === false || (request.git === false && !agent)
        ? []
        : selectLists(preferences, agent?.id, cwd, userHome());
    // Each folder that has rows costs a system call, so they are looked at while the shell starts.
    const [base, lists] = await Promise.all([prepare(clean), findLists()]);
    const context = (): CommandContext => commandContext(base, unattended);

    const rows = activeRows(lists);
    const session = { ...request.session?.env };
    const readRows = (known?: ReadonlyMap<AppliedRow, Layer>): Promise<Map<AppliedRow, Layer>> =>
      buildRowLayers(
        rows,
        withoutDisplacedRows(agent, rows, [session, overrides], known),
        context,
        remember(commandOutputs, clean, () => new Map()),
      );
    let rowLayers = await readRows();
    // A command may turn a switch off, and what that seemed to displace is then needed after all.
    for (let size = 0; size < rowLayers.size && rowLayers.size < rows.length;) {
      size = rowLayers.size;
      rowLayers = await readRows(rowLayers);
    }
    const stack = stackChosenLayers({
      agent,
      home,
      ambient: base.layers,
      rows,
      rowLayers,
      session,
      call: overrides,
    });
    const { layers: own, chosen, displaced } = stack;
    const enforce = createEnforcer(agent, {
      env: mergeLayers([...own, { name: 'call', vars: overrides }]).env,
      cwd,
      chosen,
    });
    const enforced = enforce().vars ?? {};
    const vars = { ...stack.rowVariables, ...enforced };
    // A row may give an agent a token on purpose.
    const withheld = findSlackVariables(preferences, base.layers).filter(
      (name) => !Object.hasOwn(vars, name),
    );
    const below = [...own, buildSlipwayLayer(own, vars, home, withheld, request.session?.name)];

    const git =
      request.git === false
        ? { vars: {}, overrides, warnings: [] }
        : await buildGitLayer({
            layers: below,
            overrides,
            cwd,
            unattended,
            leaveRepository: unattended || elsewhere,
            credentials: await remember(gitCredentials, clean, () =>
              readGitCredentials(preferences, home, context),
            ),
            renewProgram: home.launcher,
            keepSshCommand: preferences.git.keepSshCommand,
            scriptFolder: home.gitScripts,
            startsNothing: options.startsNothing,
            signal,
          });
    const layers = [
      ...below,
      { name: 'git', vars: git.vars },
      { name: 'call', vars: git.overrides },
      { name: 'slipway', vars: enforced },
    ];

    const warnings = [
      ...base.warnings,
      ...preferenceWarnings(preferences, agent, home, lists),
      ...git.warnings,
    ];
    const resolution = toResolution(layers, base, () => collectSecrets(preferences, layers, rows), {
      rows: rows.map(({ row: { name, plain }, ...place }) => ({ ...place, name, plain })),
      cwd,
      agent,
      shell: base.shell,
      unattended,
      warnings,
      displaced,
    });
    const place = { file: home.preferences, cwd, userHome: userHome() };
    return {
      resolution,
      enforce(start) {
        const { args, conflicts = [] } = enforce(start);
        const skipped = agent ? findSkippedCredentials(agent, preferences, lists, place) : [];
        return { args, conflicts: [...skipped, ...conflicts] };
      },
    };
  }

  return createAdviser(options).adviseAll<Resolver>({
    home,
    cwd,
    preferences,
    catalog,
    probe,
    inquire,
    rowsFor: (agent, folder = cwd) =>
      withoutDisplacedRows(
        catalog.agents.find(({ id }) => id === agent),
        activeRows(selectLists(preferences, agent, folder, userHome())),
      ),
    resolve: async (request) => (await resolveLaunch(request)).resolution,
    plan: (request) =>
      planLaunch({ home, env, signal, versions, agentOf, resolveLaunch, prepare, probe, inquire }, request),
    async fetchGitToken(url) {
      const index = preferences.git.credentials.findLastIndex((entry) => entry.url === url);
      const [entry, base] = [preferences.git.credentials[index], await prepare()];
      if (!entry)
        throw new LaunchError(
          'BAD_GIT_CREDENTIAL',
          `Preferences have no git credential for ${url}`,
          `Add it to ${home.preferences}.`,
        );
      return fetchCredential(entry, index, () => commandContext(base, true));
    },
    slackTokens: async () => readSlackTokens(preferences, home, commandContext(await prepare(true), true)),
    redact: (text) => redact(text, collectSecrets(preferences, [])),
    listSecrets: () => collectSecrets(preferences, []),
  });
}

function remember<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key) as Value;
}
