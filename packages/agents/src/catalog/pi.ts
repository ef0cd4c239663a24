import { npmInstall, type Agent } from '../agent.js';

export const pi: Agent = {
  id: 'pi',
  name: 'pi',
  command: ['pi'],
  acp: ['pi-acp'],
  credentials: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GEMINI_API_KEY', 'OPENROUTER_API_KEY'],
  endpoints: [],
  configVariable: 'PI_CODING_AGENT_DIR',
  install: { command: npmInstall('@earendil-works/pi-coding-agent'), acp: npmInstall('pi-acp') },
  login: [],
};
