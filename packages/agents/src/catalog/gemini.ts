import { npmInstall, type Agent } from '../agent.js';

export const gemini: Agent = {
  id: 'gemini',
  name: 'Gemini CLI',
  command: ['gemini'],
  acp: ['gemini', '--acp'],
  credentials: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  endpoints: ['GOOGLE_GEMINI_BASE_URL'],
  configVariable: 'GEMINI_CLI_HOME',
  install: { command: npmInstall('@google/gemini-cli') },
  login: [],
  // It has no command for this.
  probeAuth: async ({ credential, opensSession }) =>
    (await opensSession())
      ? { auth: 'present', variable: credential, reason: 'its own login' }
      : { auth: 'missing' },
};
