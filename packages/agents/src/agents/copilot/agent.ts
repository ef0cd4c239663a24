import { npmInstall, type Agent } from '../../agent.js';
import { chosenOf } from '../../choices.js';
import { AUTH_HEADER, oneOf } from '../../credentials.js';
import { copilotTerminal } from './terminal.js';
import { copilotScreen } from './screen.js';

const PROVIDER_KEYS = [
  'COPILOT_PROVIDER_BEARER_TOKEN',
  'COPILOT_PROVIDER_API_KEY_COMMAND',
  'COPILOT_PROVIDER_API_KEY',
];

export const copilot: Agent = {
  id: 'copilot',
  name: 'GitHub Copilot CLI',
  command: ['copilot'],
  ignoresMcpServers: true,
  sendsTextInTime: true,
  acp: ['copilot', '--acp', '--stdio'],
  credentials: ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY'],
  endpoints: ['GH_HOST', 'COPILOT_PROVIDER_BASE_URL'],
  providers: [
    {
      ...oneOf('COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN'),
      generalPurpose: ['GH_TOKEN', 'GITHUB_TOKEN'],
    },
    { ...oneOf(...PROVIDER_KEYS), carriers: { COPILOT_PROVIDER_HEADERS: AUTH_HEADER } },
  ],
  enforceChoices: (tools) => ({
    conflicts: chosenOf(tools, tools.env.COPILOT_PROVIDER_BASE_URL ? [] : PROVIDER_KEYS).map((variable) => ({
      variable,
      reason: 'without COPILOT_PROVIDER_BASE_URL it uses your GitHub login',
      advice: 'Set that too',
    })),
  }),
  configVariable: 'COPILOT_HOME',
  tested: { command: '1.0.102' },
  install: { command: npmInstall('@github/copilot') },
  screen: copilotScreen,
  // They are those of all the turns since its start.
  misreportsTokens: true,
  terminal: copilotTerminal,
  login: ['login'],
  skipsAsking: /(?<!\S)(--yolo|--allow-all|--allow-all-tools)(?!\S)/,
  // A shell that exports this would have it run everything, whatever its mode.
  planAskFirst: async () => ({ COPILOT_ALLOW_ALL: 'false' }),
  hidesMcpServers: true,
  acpNotices: /^Info: (Request failed|The conversation exceeded|.*Retrying)/,
  acpFailures:
    /^Error: (\d{3} |Authentication failed|Failed to get response|Execution failed|Could not connect|.*\b(rate limit|quota)\b)/,
  acpCompact: '/compact',
};
