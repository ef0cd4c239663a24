import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { at, foldersAbove } from '../../choices.js';
import { byConversationFlags, USUAL_FLAGS } from '../../terminal/conversation-flags.js';
import { attempt, type TerminalDriver } from '../../terminal/driver.js';
import { findInProjects, observeByRecordedId } from '../../terminal/transcript-files.js';

const findTranscript = (configFolder: string, id: string): string | undefined =>
  findInProjects(`${configFolder}/tmp`, '/chats', `-${id.slice(0, 8)}.jsonl`);
const read = (file: string): string => attempt(() => readFileSync(file, 'utf8')) ?? '';

export const geminiTerminal: TerminalDriver = {
  transcript: 'gemini',
  loadTranscriptReader: async () => (await import('./transcript.js')).reader,
  endsEarly: true,
  silentResets: /^\/(clear|new)\b/,
  configFolder: (env) => `${env.GEMINI_CLI_HOME || env.HOME}/.gemini`,
  ...byConversationFlags(USUAL_FLAGS),
  asksForTrust(tools) {
    const { configFolder, readConfig, env } = tools;
    const isOff =
      at(readConfig(`${configFolder}/settings.json`), 'security', 'folderTrust', 'enabled') === false;
    const folders = foldersAbove(tools.cwd);
    const decided = Object.entries(readConfig(`${configFolder}/trustedFolders.json`) ?? {}).map(
      ([folder, level]) => (level === 'TRUST_PARENT' ? dirname(folder) : folder),
    );
    return (
      !isOff &&
      env.GEMINI_CLI_TRUST_WORKSPACE !== 'true' &&
      !folders.some((folder) => decided.includes(folder))
    );
  },
  findTranscript,
  findReadableFolder: (_configFolder, transcript) => transcript && dirname(dirname(transcript)),
  idOfTranscript: (file) => /^\{"sessionId":"([\w-]+)"/.exec(read(file))?.[1],
  // It makes the file at its start, and refuses to resume one in which the model has not spoken.
  isResumable: (file) => read(file).includes('"type":"gemini"'),
  observe: observeByRecordedId(findTranscript),
};
