import { type Agent } from '../../agent.js';
import { probeWith } from '../../auth.js';
import { oneOf } from '../../credentials.js';
import { dropFlags } from '../../terminal/conversation-flags.js';

export const cursor: Agent = {
  id: 'cursor',
  name: 'Cursor CLI',
  command: ['cursor-agent'],
  acp: ['cursor-agent', 'acp'],
  credentials: ['CURSOR_API_KEY'],
  endpoints: [],
  providers: [oneOf('CURSOR_AUTH_TOKEN', 'CURSOR_API_KEY')],
  configVariable: 'CURSOR_CONFIG_DIR',
  // On Linux its token is in cursor/auth.json under this folder, whatever CURSOR_CONFIG_DIR says.
  loginVariables: ['XDG_CONFIG_HOME'],
  ownFolders: ['cursor'],
  install: { command: ['bash', '-c', 'curl -fsS https://cursor.com/install | bash'] },
  login: ['login'],
  skipsAsking: /(?<!\S)(--yolo|--force|-f)(?!\S)/,
  withoutConversation: (args) =>
    dropFlags(args, { choosing: /^(--resume|--continue)(=|$)/, withValue: /^--resume$/ }),
  acpFailures: /^\s*Error: /,
  probeAuth: probeWith(['status']),
};
