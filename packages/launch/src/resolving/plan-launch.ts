import type { Agent } from '@slipway/agents';
import type { Env } from '@slipway/env-layers';
import type { Home } from '@slipway/home';
import type { ShellEnvResult } from '@slipway/shell-env';
import { LaunchError } from '../error.js';
import { prepareAccount } from '../layers/account.js';
import { joinPath, type Base } from '../layers/base-layers.js';
import { isRowLayer } from '../layers/rows.js';
import { checkAsking, findAskingVariables } from '../starting/ask-first.js';
import { askHowToStart, toAskedProgram, type Answers, type AskedProgram } from '../starting/ask-program.js';
import { enforceChoices, startsWith, type Enforcer } from '../starting/enforce-choices.js';
import { planDirect, planThroughShell, type LaunchPlan } from '../starting/plan.js';
import { locateOrExplain } from '../starting/program.js';
import type { PlanRequest, ResolveRequest } from '../types.js';
import type { Resolution } from './resolution.js';
import type { ShellInquiry } from './shell-inquiry.js';

/** The parts of one resolver, each of which remembers its answers. */
interface PlanSources {
  readonly home: Home;
  readonly env: Env;
  readonly signal?: AbortSignal;
  readonly versions: Answers;
  agentOf(id?: string): Agent | undefined;
  resolveLaunch(request: ResolveRequest): Promise<{ resolution: Resolution; enforce: Enforcer }>;
  prepare(clean?: boolean): Promise<Base>;
  probe(): Promise<ShellEnvResult>;
  inquire(): Promise<ShellInquiry>;
}

/**
 * The program, its arguments and its environment, or an error if what the user chose cannot hold.
 * `isProbe` plans the bare program, in order to ask it something.
 */
export async function planLaunch(
  sources: PlanSources,
  request: PlanRequest,
  isProbe = false,
): Promise<LaunchPlan> {
  const { home, env, signal, agentOf, resolveLaunch, prepare, probe, inquire } = sources;
  const agent = agentOf(request.agent);
  const key = request.acp ? 'acp' : 'command';
  const command = request.command ?? agent?.[key];
  if (!command?.length) {
    throw new LaunchError(
      'NO_COMMAND',
      `${agent?.id ?? 'This launch'} has no ${request.acp ? 'ACP ' : ''}command`,
      `Give an agent its "${key}" in ${home.preferences}.`,
    );
  }

  const unattended = request.unattended ?? request.acp;
  const asking = request.acp ? request.asking : undefined;
  const warnings = agent && asking ? checkAsking(agent, asking, request.args) : [];
  const asked = [...command, ...(request.args ?? [])];
  const own = startsWith(asked, agent?.command) ? asked.slice(0, agent?.command?.length) : undefined;
  let program: Promise<AskedProgram> | undefined;
  const findProgram = (): Promise<AskedProgram> =>
    (program ??= planLaunch(
      sources,
      {
        ...request,
        unattended,
        acp: false,
        command: own,
        args: undefined,
        via: undefined,
        enforceRows: false,
      },
      true,
    ).then((plan) => toAskedProgram(plan, sources.versions, signal)));
  const askFirst = agent && asking ? await findAskingVariables(agent, findProgram, signal) : {};

  const { resolution, enforce } = await resolveLaunch({
    ...request,
    unattended,
    overrides: { ...request.overrides, ...askFirst },
  });
  const found = await locateOrExplain(
    asked,
    resolution,
    joinPath((await prepare(request.clean)).path),
    inquire,
  );
  const enforcesRows = request.enforceRows !== false;
  const isChosen = (name: string): boolean => {
    const layer = resolution.explain(name)?.layer;
    return enforcesRows && Boolean(resolution.env[name]) && (isRowLayer(layer) || layer === 'call');
  };
  const told =
    agent?.planStart && own && !isProbe
      ? await askHowToStart(agent, await findProgram(), { args: asked.slice(own.length), isChosen }, signal)
      : undefined;
  const enforceAll: Enforcer = (start) => {
    const { args = [], conflicts = [] } = enforcesRows ? enforce(start) : {};
    return { args: [...(told?.args ?? []), ...args], conflicts: [...conflicts, ...(told?.conflicts ?? [])] };
  };
  const [, ...args] = enforceChoices(agent, asked, enforceAll, request.laterArgs);
  // What stands before the arguments is the program, and perhaps its interpreter.
  const located = {
    ...found,
    argv: [...found.argv.slice(0, found.argv.length - asked.length + 1), ...args],
  };
  await prepareAccount(agent, home, resolution.env);
  return request.via === 'login-shell'
    ? planThroughShell(located, resolution, await probe(), env, warnings)
    : planDirect(located, resolution, warnings);
}
