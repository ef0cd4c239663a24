import { byConversationFlags } from './conversation-flags.js';
import type { TerminalDriver } from './driver.js';
import { piScreen } from './screens.js';
import { findInProjects, observeByRecordedId } from './transcript-files.js';

const findTranscript = (configFolder: string, id: string): string | undefined =>
  findInProjects(`${configFolder}/sessions`, '', `_${id}.jsonl`);

export const piTerminal: TerminalDriver = {
  transcript: 'pi',
  endsEarly: true,
  keys: piScreen.keys,
  silentResets: /^\/new\b/,
  configFolder: (env) => env.PI_CODING_AGENT_DIR || `${env.HOME}/.pi/agent`,
  ...byConversationFlags({
    choosing: /^(--session-id|--session|--fork|--resume|-r|--continue|-c)(=|$)/,
    withValue: /^(--session-id|--session|--fork)$/,
    resume: '--session-id',
    keepsNone: '--no-session',
  }),
  findTranscript,
  idOfTranscript: (file) => /_([\w-]+)\.jsonl$/.exec(file)?.[1],
  observe: observeByRecordedId(findTranscript),
};
