import { npmInstall, type Agent } from '../agent.js';

export const claude: Agent = {
  id: 'claude',
  name: 'Claude Code',
  command: ['claude'],
  acp: ['claude-agent-acp'],
  credentials: ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'],
  endpoints: ['ANTHROPIC_BASE_URL'],
  configVariable: 'CLAUDE_CONFIG_DIR',
  install: {
    command: npmInstall('@anthropic-ai/claude-code'),
    acp: npmInstall('@agentclientprotocol/claude-agent-acp'),
  },
};
