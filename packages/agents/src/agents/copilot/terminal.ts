import { existsSync } from 'node:fs';
import { at, foldersAbove } from '../../choices.js';
import { byConversationFlags, USUAL_FLAGS } from '../../terminal/conversation-flags.js';
import type { TerminalDriver } from '../../terminal/driver.js';
import { listOpenFiles } from '../../terminal/open-files.js';

const HELD_CONVERSATION = /\/session-state\/([\w-]+)\/inuse\.\d+\.hold$/;

function findTranscript(configFolder: string, id: string): string | undefined {
  const file = `${configFolder}/session-state/${id}/events.jsonl`;
  return existsSync(file) ? file : undefined;
}

export const copilotTerminal: TerminalDriver = {
  transcript: 'copilot',
  loadTranscriptReader: async () => (await import('./transcript.js')).reader,
  tellsContextSize: true,
  endsEarly: true,
  configFolder: (env) => env.COPILOT_HOME || `${env.HOME}/.copilot`,
  ...byConversationFlags({ ...USUAL_FLAGS, resume: '--session-id' }),
  asksForTrust(tools) {
    const trusted = at(tools.readConfig(`${tools.configFolder}/config.json`), 'trustedFolders');
    const folders = foldersAbove(tools.cwd);
    return !(Array.isArray(trusted) && folders.some((folder) => trusted.includes(folder)));
  },
  findTranscript,
  readsOpenFiles: true,
  observe({ pids, configFolder, conversation, openFiles = listOpenFiles }) {
    for (const pid of pids) {
      const held = openFiles(pid).flatMap((file) => HELD_CONVERSATION.exec(file)?.[1] ?? []);
      const id = held.find((one) => one === conversation?.id) ?? held.at(-1);
      if (id) return { conversation: { id, file: findTranscript(configFolder, id) } };
    }
    return {};
  },
};
