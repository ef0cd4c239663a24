import { type Agent } from '../agent.js';
import { probeWith } from '../auth.js';

export const cursor: Agent = {
  id: 'cursor',
  name: 'Cursor CLI',
  command: ['cursor-agent'],
  acp: ['cursor-agent', 'acp'],
  credentials: ['CURSOR_API_KEY'],
  endpoints: [],
  configVariable: 'CURSOR_CONFIG_DIR',
  install: { command: ['bash', '-c', 'curl -fsS https://cursor.com/install | bash'] },
  login: ['login'],
  probeAuth: probeWith(['status']),
};
