import { npmInstall, type Agent } from '../agent.js';

export const codex: Agent = {
  id: 'codex',
  name: 'Codex',
  command: ['codex'],
  acp: ['codex-acp'],
  credentials: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  endpoints: ['OPENAI_BASE_URL'],
  configVariable: 'CODEX_HOME',
  install: { command: npmInstall('@openai/codex'), acp: npmInstall('@agentclientprotocol/codex-acp') },
};
