import { type Agent } from '../../agent.js';
import { oneOf } from '../../credentials.js';
import { MODEL_KEYS } from '../../model-keys.js';

export const goose: Agent = {
  id: 'goose',
  name: 'goose',
  command: ['goose'],
  acp: ['goose', 'acp'],
  credentials: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GOOGLE_API_KEY', 'OPENROUTER_API_KEY'],
  endpoints: ['ANTHROPIC_HOST', 'OPENAI_HOST'],
  providers: Object.values(MODEL_KEYS).map((names) => oneOf(...names)),
  configVariable: 'GOOSE_PATH_ROOT',
  // It is not on npm, and few Linux machines have Homebrew.
  install: process.platform === 'darwin' ? { command: ['brew', 'install', 'block-goose-cli'] } : undefined,
  login: ['configure'],
};
