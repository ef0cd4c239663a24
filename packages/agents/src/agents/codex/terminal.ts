import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { at } from '../../choices.js';
import { attempt, type Sighting, type TerminalDriver } from '../../terminal/driver.js';
import { listOpenFiles } from '../../terminal/open-files.js';
import { avoidNotices } from './notices.js';

// Without --no-daemon, a shared server runs turns with the first launcher's environment.
const FLAGS = ['--no-daemon', '-c', 'tui.terminal_title=["activity","status"]'];
const ROLLOUT = /\/rollout-[^/]*([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.jsonl$/;

const withFlags = (args: readonly string[]): string[] => [
  ...FLAGS,
  ...args.filter((word) => word !== '--no-daemon'),
];

export const codexTerminal: TerminalDriver = {
  transcript: 'codex',
  modePattern: /"approval_policy":"([\w-]+)"/g,
  loadTranscriptReader: async () => (await import('./transcript.js')).reader,
  tellsContextSize: true,
  silentResets: /^\/(clear|new)\b/,
  configFolder: (env) => env.CODEX_HOME || `${env.HOME}/.codex`,
  avoidNotices,
  asksForTrust({ cwd, configFolder, readConfig, findRepositories }) {
    const config = readConfig(`${configFolder}/config.toml`);
    return ![cwd, ...findRepositories()].some((folder) => at(config, 'projects', folder, 'trust_level'));
  },
  start: (args) => ({ args: withFlags(args) }),
  // By id: --last could open another session's.
  resume: (args, id) => ['resume', id, ...withFlags(withoutConversation(args))],
  withoutConversation,
  findTranscript,
  readsOpenFiles: true,
  observe({ pids, title, openFiles = listOpenFiles }) {
    return { status: readTitle(title), conversation: findConversation(pids, openFiles) };
  },
};

function withoutConversation(args: readonly string[]): string[] {
  const at = args.findIndex((word) => word === 'resume' || word === 'fork');
  if (at === -1) return [...args];
  const rest = args.slice(args[at + 1]?.startsWith('-') ? at + 1 : at + 2);
  return [...args.slice(0, at), ...rest.filter((word) => !/^(--last|--all|[\da-f-]{36})$/.test(word))];
}

/** It is in the folder of the day on which it began, so the latest days come first. */
function findTranscript(configFolder: string, id: string): string | undefined {
  const list = (folder: string): string[] =>
    (attempt(() => readdirSync(folder)) ?? []).map((name) => `${folder}/${name}`);
  for (const day of list(`${configFolder}/sessions`).flatMap(list).flatMap(list).sort().reverse()) {
    const file = list(day).find((path) => path.endsWith(`-${id}.jsonl`));
    if (file) return file;
  }
  return undefined;
}

function readTitle(title: string): Sighting['status'] {
  if (title.includes('Action Required')) return 'waiting';
  if (/\bReady\b/.test(title)) return 'idle';
  return /\b(Working|Thinking|Waiting)\b/.test(title) ? 'working' : undefined;
}

// Only the open file tells two sessions in one folder apart. After /clear the old one stays open too.
function findConversation(
  pids: Iterable<number>,
  openFiles: (pid: number) => readonly string[],
): Sighting['conversation'] {
  for (const pid of pids) {
    const rollouts = openFiles(pid).filter((file) => ROLLOUT.test(file) && !isSubagent(file));
    const changed = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const [file] = rollouts.sort((a, b) => changed(b) - changed(a));
    if (file) return { id: ROLLOUT.exec(file)?.[1] ?? '', file };
  }
  return undefined;
}

function isSubagent(file: string): boolean {
  const head = Buffer.alloc(4096);
  attempt(() => {
    const descriptor = openSync(file, 'r');
    readSync(descriptor, head);
    closeSync(descriptor);
  });
  return /"source":\{"subagent"/.test(head.toString());
}
