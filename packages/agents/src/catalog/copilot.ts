import { npmInstall, type Agent } from '../agent.js';
import { copilotTerminal } from '../terminal/copilot.js';
import { copilotScreen } from '../terminal/screens.js';

export const copilot: Agent = {
  id: 'copilot',
  name: 'GitHub Copilot CLI',
  command: ['copilot'],
  acp: ['copilot', '--acp', '--stdio'],
  credentials: ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN', 'COPILOT_PROVIDER_API_KEY'],
  endpoints: ['GH_HOST', 'COPILOT_PROVIDER_BASE_URL'],
  configVariable: 'COPILOT_HOME',
  install: { command: npmInstall('@github/copilot') },
  screen: copilotScreen,
  terminal: copilotTerminal,
  login: ['login'],
  skipsAsking: /(?<!\S)(--yolo|--allow-all|--allow-all-tools)(?!\S)/,
  // A shell that exports this would have it run everything, whatever its mode.
  planAskFirst: async () => ({ COPILOT_ALLOW_ALL: 'false' }),
  acpNotices: /^Info: (Request failed|The conversation exceeded|.*Retrying)/,
  acpFailures:
    /^Error: (\d{3} |Authentication failed|Failed to get response|Execution failed|Could not connect|.*\b(rate limit|quota)\b)/,
  acpCompact: '/compact',
};
