import { stripVTControlCharacters } from 'node:util';
import { AcpError } from '@slipway/acp-client';
import type { Agent, AuthVerdict, ProbeTools } from '@slipway/agents';
import type { CheckContext } from '@slipway/doctor';
import { advise, type Step } from '@slipway/errors';
import { isRowLayer, readAgentConfig, type Resolution } from '@slipway/launch';
import { setRows } from '@slipway/preferences';
import { PROBE_TIMEOUT_MS, type Note, type Pass } from '../pass.js';

/** One agent, as its check sees it. */
export interface Subject {
  readonly agent: Agent;
  readonly resolution: Resolution;
  readonly cli?: readonly string[];
  /** Shared by the probe and by --launch. */
  session(): Promise<void>;
}

class NoAnswer extends Error {}

export async function probeAuth(
  { agent, resolution: { env, cwd }, cli, session }: Subject,
  context: CheckContext,
): Promise<AuthVerdict> {
  const credential = agent.credentials.find((name) => env[name]);
  if (!agent.probeAuth || !cli)
    return credential ? { auth: 'present', variable: credential } : { auth: 'unknown' };

  const tools: ProbeTools = {
    env,
    cwd,
    credential,
    readConfig: readAgentConfig,
    async run(args, overlay) {
      const { exitCode, stdout, stderr, stopped, startFailure } = await context.exec([...cli, ...args], {
        env,
        overlay,
        timeoutMs: PROBE_TIMEOUT_MS,
      });
      if (startFailure) throw new NoAnswer(startFailure);
      if (stopped) throw new NoAnswer(`its probe gave no answer in ${PROBE_TIMEOUT_MS / 1000} s`);
      return { exitCode, stdout: stripVTControlCharacters(stdout), stderr: stripVTControlCharacters(stderr) };
    },
    opensSession: () =>
      session().then(
        () => true,
        (error: unknown) => {
          if (error instanceof AcpError && error.code === 'AUTH_REQUIRED') return false;
          throw error;
        },
      ),
  };
  return agent.probeAuth(tools).catch((error: Error) => {
    if (!(error instanceof NoAnswer) && !('code' in error)) throw error;
    return { auth: 'unknown', reason: error.message };
  });
}

/** What a verdict means, and where the credential comes from. */
export function describeAuth(
  verdict: AuthVerdict,
  { agent, resolution, cli }: Subject,
  { resolver: { home } }: Pass,
): { text: string; layer?: string; notes: Note[] } {
  const { auth, variable, reason } = verdict;
  if (auth === 'unknown') {
    // Without a reason there was nothing to ask, which is no fault.
    const text = reason ? `Its login is unknown: ${reason}` : 'no way to check its login';
    return {
      text,
      notes: reason
        ? [
            {
              status: 'warn',
              text,
              advice: advise`It may well be logged in. ${{ action: 'show-check-output' }} shows what it printed.`,
            },
          ]
        : [],
    };
  }

  if (auth === 'missing') {
    const name =
      variable ?? (verdict.loginOnly ? undefined : agent.credentials.find((item) => item.endsWith('_KEY')));
    const login: Step | undefined =
      !variable && agent.login ? { action: 'login', agent: agent.id } : undefined;
    const key: Step | undefined = name
      ? { action: 'set-variable', agent: agent.id, variable: name }
      : undefined;
    const fix =
      !variable && agent.login && cli
        ? { description: `Log in to ${agent.name}`, command: [...cli, ...agent.login], env: resolution.env }
        : undefined;
    const text = `No credential${reason ? `: ${reason}` : ''}`;
    return {
      text,
      notes: [
        {
          status: verdict.optional ? 'warn' : 'fail',
          text,
          advice: login && key ? advise`Use ${login} or ${key}.` : (login ?? key),
          fix,
        },
      ],
    };
  }

  const layer = variable ? resolution.explain(variable)?.layer : undefined;
  const text = `credential from ${layer ? `${variable} (${layer} layer)` : reason}`;
  if (!variable || !verdict.displacesLogin || isRowLayer(layer) || layer === 'call')
    return { text, layer, notes: [] };

  const fix = {
    description: `Keep ${variable} from ${agent.id}`,
    command: ['slipway', 'vars', 'unset', agent.id, variable],
    apply: async () => {
      await setRows({ file: home.preferences, agent: agent.id }, [{ name: variable, unset: true }]);
    },
  };
  const warning = `${variable} from the ${layer} layer displaces your subscription login, and is billed`;
  return {
    text,
    layer,
    notes: [{ status: 'warn', text: warning, advice: 'If you mean to use that key, make it a row.', fix }],
  };
}
