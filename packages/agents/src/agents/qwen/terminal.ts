import { readFileSync, statSync } from 'node:fs';
import { byConversationFlags, USUAL_FLAGS } from '../../terminal/conversation-flags.js';
import { attempt, type TerminalDriver } from '../../terminal/driver.js';
import { findInProjects } from '../../terminal/transcript-files.js';

const findTranscript = (configFolder: string, id: string): string | undefined =>
  findInProjects(`${configFolder}/projects`, '/chats', `/${id}.jsonl`);

export const qwenTerminal: TerminalDriver = {
  transcript: 'qwen',
  loadTranscriptReader: async () => (await import('./transcript.js')).reader,
  tellsContextSize: true,
  endsEarly: true,
  configFolder: (env) => env.QWEN_HOME || `${env.HOME}/.qwen`,
  ...byConversationFlags(USUAL_FLAGS),
  findTranscript,
  findReadableFolder: (configFolder) => `${configFolder}/tmp`,
  observe({ pids, configFolder, since, conversation }) {
    for (const pid of pids) {
      const file = `${configFolder}/sessions/${pid}.json`;
      if ((statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < since - 1000) continue;
      const id = /"sessionId": ?"([\w-]+)"/.exec(attempt(() => readFileSync(file, 'utf8')) ?? '')?.[1];
      if (id)
        return {
          conversation:
            id === conversation?.id && conversation.file
              ? conversation
              : { id, file: findTranscript(configFolder, id) },
        };
    }
    return {};
  },
};
