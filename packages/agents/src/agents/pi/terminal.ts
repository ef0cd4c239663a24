import { byConversationFlags } from '../../terminal/conversation-flags.js';
import type { TerminalDriver } from '../../terminal/driver.js';
import { findInProjects, observeByRecordedId } from '../../terminal/transcript-files.js';

const findTranscript = (configFolder: string, id: string): string | undefined =>
  findInProjects(`${configFolder}/sessions`, '', `_${id}.jsonl`);

export const piTerminal: TerminalDriver = {
  transcript: 'pi',
  loadTranscriptReader: async () => (await import('./transcript.js')).reader,
  endsEarly: true,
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
