import { npmInstall, type Agent } from '../../agent.js';
import { piTerminal } from './terminal.js';
import { piScreen } from './screen.js';
import { enforceChoices, providers } from './settings.js';

export const pi: Agent = {
  id: 'pi',
  name: 'pi',
  command: ['pi'],
  ignoresMcpServers: true,
  acp: ['pi-acp'],
  // In the order in which pi prefers Anthropic's three.
  credentials: [
    'ANTHROPIC_AUTH_TOKEN',
    'ANTHROPIC_OAUTH_TOKEN',
    'ANTHROPIC_API_KEY',
    'OPENAI_API_KEY',
    'GEMINI_API_KEY',
    'OPENROUTER_API_KEY',
  ],
  endpoints: [],
  providers,
  enforceChoices,
  configVariable: 'PI_CODING_AGENT_DIR',
  tested: { command: '1.10.0', acp: '0.0.34' },
  install: { command: npmInstall('@earendil-works/pi-coding-agent'), acp: npmInstall('pi-acp') },
  screen: piScreen,
  terminal: piTerminal,
  login: [],
  oneReply: { args: ['--no-tools', '--no-session', '--print'] },
  neverAsks: true,
  adapterArguments: /^--terminal-login$/,
  acpNotices:
    /^(pi v\d[\w.-]*\n---\n|Retrying( \(attempt \d+\/\d+, waiting \d+s\))?\.\.\.$|Retry finished, resuming\.$|Context nearing limit, |Automatic compaction finished;)/,
  acpTranscripts: (env) => ({ folder: `${piTerminal.configFolder(env)}/sessions`, format: 'pi' }),
  acpCompact: '/compact',
};
