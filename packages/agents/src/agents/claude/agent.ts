import * as z from 'zod/mini';
import { npmInstall, type Agent } from '../../agent.js';
import { NOT_UNDERSTOOD, type AuthVerdict, type ProbeTools } from '../../auth.js';
import { claudeTerminal } from './terminal.js';
import { claudeScreen } from './screen.js';
import { enforceChoices, providers } from './settings.js';

export const claude: Agent = {
  id: 'claude',
  name: 'Claude Code',
  command: ['claude'],
  sendsTextInTime: true,
  acp: ['claude-agent-acp'],
  credentials: ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'],
  endpoints: ['ANTHROPIC_BASE_URL'],
  providers,
  enforceChoices,
  configVariable: 'CLAUDE_CONFIG_DIR',
  tested: { command: '2.1.358', acp: '0.101.0' },
  install: {
    command: npmInstall('@anthropic-ai/claude-code', { needsScript: true }),
    acp: npmInstall('@agentclientprotocol/claude-agent-acp'),
  },
  terminal: claudeTerminal,
  adapterCli: ['--cli'],
  adapterArguments: /^(--cli|--hide-claude-auth|--version|-v)$/,
  screen: claudeScreen,
  login: ['auth', 'login'],
  oneReply: {
    args: [
      '--tools',
      '',
      '--strict-mcp-config',
      '--no-session-persistence',
      '--system-prompt',
      'Be brief.',
      '--print',
    ],
    vars: { CLAUDE_CODE_MAX_RETRIES: '0' },
  },
  longLivedToken: { command: 'claude setup-token', variable: 'CLAUDE_CODE_OAUTH_TOKEN' },
  expandsMcpVariables: true,
  acpCompact: '/compact',
  probeAuth,
};

async function probeAuth(tools: ProbeTools): Promise<AuthVerdict> {
  const variable = tools.credential;
  // A key beats a subscription in silence, and is billed. Only a second look without it shows that.
  const withoutKeys = Object.fromEntries(claude.credentials.map((name) => [name, null]));
  const [status, stored] = await Promise.all([
    readStatus(tools),
    variable === 'ANTHROPIC_API_KEY' ? readStatus(tools, withoutKeys) : undefined,
  ]);
  if (!status) return NOT_UNDERSTOOD;
  if (!status.loggedIn) return { auth: 'missing' };
  if (variable)
    return {
      auth: 'present',
      variable,
      displacesLogin: stored?.loggedIn && stored.authMethod === 'claude.ai',
    };
  return {
    auth: 'present',
    isSubscription: status.authMethod === 'claude.ai' || undefined,
    reason: status.authMethod === 'claude.ai' ? 'a subscription login' : 'its own login or settings',
  };
}

async function readStatus(
  { run }: ProbeTools,
  overlay?: Record<string, null>,
): Promise<{ loggedIn: boolean; authMethod?: string } | undefined> {
  const { stdout } = await run(['auth', 'status'], overlay);
  try {
    const json: unknown = JSON.parse(stdout.slice(stdout.indexOf('{'), stdout.lastIndexOf('}') + 1));
    return z.object({ loggedIn: z.boolean(), authMethod: z.optional(z.string()) }).parse(json);
  } catch {
    return undefined;
  }
}
