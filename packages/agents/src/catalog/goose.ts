import { type Agent } from '../agent.js';

export const goose: Agent = {
  id: 'goose',
  name: 'goose',
  command: ['goose'],
  acp: ['goose', 'acp'],
  credentials: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GOOGLE_API_KEY', 'OPENROUTER_API_KEY'],
  endpoints: ['ANTHROPIC_HOST', 'OPENAI_HOST'],
  configVariable: 'GOOSE_PATH_ROOT',
  install: { command: ['brew', 'install', 'block-goose-cli'] },
  login: ['configure'],
};
