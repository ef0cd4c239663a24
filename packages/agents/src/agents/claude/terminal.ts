import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import * as z from 'zod/mini';
import { at, foldersAbove } from '../../choices.js';
import { byConversationFlags, USUAL_FLAGS } from '../../terminal/conversation-flags.js';
import { attempt, type TerminalDriver } from '../../terminal/driver.js';
import { avoidNotices } from './notices.js';

interface StatusFile {
  sessionId: string;
  cwd?: string;
  status?: string;
  jobId?: string;
  parkedJobId?: string;
}

let statusSchema: z.ZodMiniType<StatusFile> | undefined;

export const claudeTerminal: TerminalDriver = {
  transcript: 'claude',
  modePattern: /"permissionMode":"(\w+)"/g,
  loadTranscriptReader: async () => (await import('./transcript.js')).reader,
  // It would strip them and wait for a second Enter. Inside an emoji it accepts a joiner or a selector.
  // A getter, since compiling these classes would cost every launch a millisecond.
  get unsendable() {
    return /(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\p{Default_Ignorable_Code_Point}|(?!\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}|\u200d(?!\p{Extended_Pictographic})/gu;
  },
  configFolder: (env) => env.CLAUDE_CONFIG_DIR || `${env.HOME}/.claude`,
  avoidNotices,
  asksForTrust(tools) {
    const config = tools.readConfig(
      `${tools.env.CLAUDE_CONFIG_DIR ? tools.configFolder : tools.env.HOME}/.claude.json`,
    );
    const isTrusted = (folder: string): unknown => at(config, 'projects', folder, 'hasTrustDialogAccepted');
    return (
      !at(config, 'hasCompletedOnboarding') ||
      ![...foldersAbove(tools.cwd), ...tools.findRepositories()].some(isTrusted)
    );
  },
  ...byConversationFlags(USUAL_FLAGS),
  findTranscript,
  observe({ pids, configFolder, since }) {
    for (const pid of pids) {
      const file = `${configFolder}/sessions/${pid}.json`;
      if ((statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < since - 1000) continue;
      const own = readStatus(file);
      const data = own?.parkedJobId ? (findJob(configFolder, own.parkedJobId) ?? own) : own;
      // It is being rewritten, so the agent is doing something.
      if (!data) return { status: 'working' };
      const { sessionId: id, cwd, status } = data;
      const turn = status === 'busy' ? 'working' : status === 'waiting' ? 'waiting' : 'idle';
      return {
        source: own?.parkedJobId ? undefined : file,
        status: status === undefined ? undefined : turn,
        conversation: { id, file: findTranscript(configFolder, id, cwd) },
      };
    }
    return {};
  },
};

function readStatus(file: string): StatusFile | undefined {
  // Made at the first use, since every launch loads this file.
  statusSchema ??= z.object({
    sessionId: z.string().check(z.regex(/^[\w-]+$/)),
    cwd: z.optional(z.string()),
    status: z.optional(z.string()),
    jobId: z.optional(z.string()),
    parkedJobId: z.optional(z.string()),
  });
  return statusSchema.safeParse(attempt(() => JSON.parse(readFileSync(file, 'utf8')))).data;
}

// A visit to its view of agents moves the conversation to a background process, under a new id.
function findJob(configFolder: string, id: string): StatusFile | undefined {
  return attempt(() => readdirSync(`${configFolder}/sessions`))
    ?.map((name) => readStatus(`${configFolder}/sessions/${name}`))
    .find((status) => status?.jobId === id);
}

function findTranscript(configFolder: string, id: string, cwd?: string): string | undefined {
  const inProject = (name: string): string => `${configFolder}/projects/${name}/${id}.jsonl`;
  const usual = cwd && inProject(cwd.replace(/[^A-Za-z0-9]/g, '-'));
  if (usual && existsSync(usual)) return usual;
  // A long folder's name is shortened, and a resumed conversation may be from another folder.
  return attempt(() => readdirSync(`${configFolder}/projects`))
    ?.map(inProject)
    .find((file) => existsSync(file));
}
