import { npmInstall, type Agent } from '../agent.js';

export const opencode: Agent = {
  id: 'opencode',
  name: 'OpenCode',
  command: ['opencode'],
  acp: ['opencode', 'acp'],
  credentials: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'OPENROUTER_API_KEY', 'OPENCODE_API_KEY'],
  endpoints: ['OPENCODE_CONFIG_CONTENT'],
  // Its logins are in the data folder, which has no variable of its own.
  configVariable: 'XDG_DATA_HOME',
  install: { command: npmInstall('opencode-ai') },
};
