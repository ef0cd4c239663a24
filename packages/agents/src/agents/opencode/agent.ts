import { npmInstall, type Agent } from '../../agent.js';
import { NOT_UNDERSTOOD } from '../../auth.js';
import { planAskFirst } from './permissions.js';
import { dropFlags } from '../../terminal/conversation-flags.js';
import { opencodeScreen } from './screen.js';
import { enforceChoices, providers } from './settings.js';
import { isVersion2, planStart, probeAuthOfVersion2 } from './version-2.js';

export const opencode: Agent = {
  id: 'opencode',
  name: 'OpenCode',
  command: ['opencode'],
  acp: ['opencode', 'acp'],
  // Its terminal gives no replies and no resume.
  transport: 'acp',
  credentials: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'OPENROUTER_API_KEY', 'OPENCODE_API_KEY'],
  endpoints: ['OPENCODE_CONFIG_CONTENT'],
  providers,
  enforceChoices,
  planStart,
  // Its logins are in the data folder, which has no variable of its own.
  configVariable: 'XDG_DATA_HOME',
  ownFolders: ['opencode'],
  tested: { command: '2.2.5' },
  install: { command: npmInstall('opencode-ai', { needsScript: true }) },
  screen: opencodeScreen,
  login: ['auth', 'login'],
  withoutConversation: (args) =>
    dropFlags(args, { choosing: /^(--continue|-c|--session|-s|--fork)(=|$)/, withValue: /^(--session|-s)$/ }),
  // They are those of its last request.
  misreportsTokens: true,
  acpCompact: '/compact',
  askFirst: { OPENCODE_PERMISSION: '{"edit":"ask","bash":"ask","webfetch":"ask"}' },
  planAskFirst,
  async probeAuth(tools) {
    const { env, credential, run } = tools;
    if (await isVersion2(run)) return (await probeAuthOfVersion2(tools)) ?? NOT_UNDERSTOOD;
    // It exits 0 either way. A stored credential comes before one from the environment.
    // If it exits while it fetches its list of models, it leaves a lock for which the next login waits.
    const { stdout } = await run(['auth', 'list'], { OPENCODE_DISABLE_MODELS_FETCH: '1' });
    const stored = /(\d+) credentials?/.exec(stdout)?.[1];
    if (stored === undefined) return NOT_UNDERSTOOD;
    if (stored !== '0') return { auth: 'present', reason: 'its own login' };
    if (!/[1-9]\d* environment variable/.test(stdout))
      return { auth: 'missing', optional: true, reason: 'only its free models will work' };
    return {
      auth: 'present',
      variable: credential ?? stdout.match(/\b[A-Z][A-Z\d]*_\w+/g)?.find((name) => env[name]),
      reason: 'its environment',
    };
  },
};
