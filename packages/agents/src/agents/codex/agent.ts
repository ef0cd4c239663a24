import * as z from 'zod/mini';
import { npmInstall, type Agent } from '../../agent.js';
import { NOT_UNDERSTOOD, type AuthVerdict, type ProbeTools } from '../../auth.js';
import { codexTerminal } from './terminal.js';
import { attempt } from '../../terminal/driver.js';
import { codexScreen } from './screen.js';
import { enforceChoices, providers } from './settings.js';

export const codex: Agent = {
  id: 'codex',
  name: 'Codex',
  command: ['codex'],
  sendsTextInTime: true,
  acp: ['codex-acp'],
  credentials: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  endpoints: ['OPENAI_BASE_URL'],
  providers,
  enforceChoices,
  configVariable: 'CODEX_HOME',
  tested: { command: '0.177.3', acp: '2.13.0' },
  install: { command: npmInstall('@openai/codex'), acp: npmInstall('@agentclientprotocol/codex-acp') },
  terminal: codexTerminal,
  adapterCli: ['cli'],
  adapterArguments: /^(cli|login|--version)$/,
  screen: codexScreen,
  login: ['login'],
  oneReply: {
    args: [
      'exec',
      '--ephemeral',
      '--skip-git-repo-check',
      '--sandbox',
      'read-only',
      '-c',
      'features.shell_tool=false',
    ],
  },
  acpCompact: '/compact',
  probeAuth,
};

// Never ACP's `authenticate`: it copies the key into auth.json, where it outlives a changed row.
async function probeAuth({ env, credential, run, readConfig }: ProbeTools): Promise<AuthVerdict> {
  // `login status` knows nothing of a custom provider, and fails although that works.
  // CODEX_CONFIG has the provider through which a launch gives Codex a row's key.
  const provider =
    readProvider(attempt(() => JSON.parse(env.CODEX_CONFIG ?? ''))) ??
    readProvider(readConfig(`${codexTerminal.configFolder(env)}/config.toml`));
  if (provider?.env_key) {
    const variable = provider.env_key;
    return env[variable]
      ? { auth: 'present', variable }
      : { auth: 'missing', variable, reason: `its provider reads ${variable}, which is not set` };
  }
  if (provider && !provider.requires_openai_auth)
    return { auth: 'present', reason: 'the provider in its config.toml' };

  const { exitCode, stdout, stderr } = await run(['login', 'status']);
  if (exitCode === 0)
    return {
      auth: 'present',
      reason: 'its own login',
      isSubscription: /ChatGPT/.test(stdout + stderr) || undefined,
    };
  if (exitCode !== 1 || /^error/im.test(stdout + stderr)) return NOT_UNDERSTOOD;
  return {
    auth: 'missing',
    loginOnly: true,
    reason: credential && `${credential} alone does not sign Codex in`,
  };
}

function readProvider(config: unknown): { env_key?: string; requires_openai_auth?: boolean } | undefined {
  const provider = z.object({
    env_key: z.optional(z.string()),
    requires_openai_auth: z.optional(z.boolean()),
  });
  const { data } = z
    .object({ model_provider: z.string(), model_providers: z.record(z.string(), provider) })
    .safeParse(config);
  return data?.model_providers[data.model_provider];
}
