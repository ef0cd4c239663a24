import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import * as z from 'zod/mini';
import { attempt, type TerminalDriver } from './driver.js';

const CHOOSES_CONVERSATION = /^(--session-id|--resume|-r|--continue|-c|--fork-session)(=|$)/;
const TAKES_VALUE = /^(--session-id|--resume|-r)$/;

let statusSchema: z.ZodMiniType<{ sessionId: string; cwd?: string; status?: string }> | undefined;

export const claudeTerminal: TerminalDriver = {
  transcript: 'claude',
  // Ctrl-S brings the draft back after the prompt.
  keys: { submit: 'Enter', steer: 'Enter', setDraftAside: 'C-s' },
  // It would strip them and wait for a second Enter. Inside an emoji it accepts a joiner or a selector.
  unsendable:
    /(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\p{Default_Ignorable_Code_Point}|(?!\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}|\u200d(?!\p{Extended_Pictographic})/gu,
  configFolder: (env) => env.CLAUDE_CONFIG_DIR || `${env.HOME}/.claude`,
  start: (args, id) =>
    args.some((word) => CHOOSES_CONVERSATION.test(word))
      ? { args: [...args] }
      : { args: ['--session-id', id, ...args], id },
  resume: (args, id) => [
    '--resume',
    id,
    ...args.filter(
      (word, index) =>
        !CHOOSES_CONVERSATION.test(word) &&
        (word.startsWith('-') || !TAKES_VALUE.test(args[index - 1] ?? '')),
    ),
  ],
  findTranscript,
  observe({ pids, configFolder, since }) {
    // Made at the first use, since every launch loads this file.
    statusSchema ??= z.object({
      sessionId: z.string().check(z.regex(/^[\w-]+$/)),
      cwd: z.optional(z.string()),
      status: z.optional(z.string()),
    });
    for (const pid of pids) {
      const file = `${configFolder}/sessions/${pid}.json`;
      if ((statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < since - 1000) continue;
      const { data } = statusSchema.safeParse(attempt(() => JSON.parse(readFileSync(file, 'utf8'))));
      // It is being rewritten, so the agent is doing something.
      if (!data) return { status: 'working' };
      const { sessionId: id, cwd, status } = data;
      const turn = status === 'busy' ? 'working' : status === 'waiting' ? 'waiting' : 'idle';
      return {
        source: file,
        status: status === undefined ? undefined : turn,
        conversation: { id, file: findTranscript(configFolder, id, cwd) },
      };
    }
    return {};
  },
};

function findTranscript(configFolder: string, id: string, cwd?: string): string | undefined {
  const inProject = (name: string): string => `${configFolder}/projects/${name}/${id}.jsonl`;
  const usual = cwd && inProject(cwd.replace(/[^A-Za-z0-9]/g, '-'));
  if (usual && existsSync(usual)) return usual;
  // A long folder's name is shortened, and a resumed conversation may be from another folder.
  return attempt(() => readdirSync(`${configFolder}/projects`))
    ?.map(inProject)
    .find((file) => existsSync(file));
}
