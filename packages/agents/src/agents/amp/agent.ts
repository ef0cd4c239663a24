import { npmInstall, type Agent } from '../../agent.js';
import { probeWith } from '../../auth.js';

export const amp: Agent = {
  id: 'amp',
  name: 'Amp',
  command: ['amp'],
  acp: ['amp-acp'],
  credentials: ['AMP_API_KEY'],
  endpoints: ['AMP_URL'],
  // Its login is in the data folder, which has no variable of its own.
  configVariable: 'XDG_DATA_HOME',
  ownFolders: ['amp'],
  install: { command: npmInstall('@ampcode/cli'), acp: npmInstall('amp-acp') },
  login: ['login'],
  neverAsks: true,
  adapterArguments: /^--setup$/,
  acpFailures: /^Error: /,
  probeAuth: probeWith(['usage']),
};
