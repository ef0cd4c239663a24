import * as z from 'zod/mini';
import { HOST_NAME, HOST_NAME_RULE, hostSchema, type HostEntry } from './hosts.js';
import { EVERY_AGENT, FOLDER_ROWS_KEY, readList, ROWS_KEY, SHARED_ROWS_KEY, type RowList } from './lists.js';
import { aboutRows, firstIssue, malformed, type KeyPath, type Problem } from './problem.js';
import type { CheckedRow } from './rows.js';
import {
  AGENT_ID,
  customAgentSchema,
  gitCredentialSchema,
  gitFields,
  notifyOnSchema,
  notifySchema,
  shellFields,
  type CustomAgent,
  type GitCredentialEntry,
  type GitSettings,
  type NotifyEvent,
  type ShellSettings,
} from './shapes.js';
import { CHANNEL_ID, slackFields, type SlackSettings } from './slack.js';

/** What a file resolves to. */
export interface Preferences {
  /** By agent. */
  readonly rows: ReadonlyMap<string, readonly CheckedRow[]>;
  /** Every list of rows: the shared one, each agent's, and each folder's. Always given by this version. */
  readonly lists?: readonly RowList[];
  readonly agents: ReadonlyMap<string, CustomAgent>;
  /** By name. Always given by this version. */
  readonly hosts?: ReadonlyMap<string, HostEntry>;
  readonly shell: Readonly<ShellSettings>;
  readonly git: { readonly credentials: readonly GitCredentialEntry[]; readonly keepSshCommand?: boolean };
  readonly slack: Readonly<SlackSettings>;
  readonly notify?: string;
  readonly notifyOn?: readonly NotifyEvent[];
  /** Every problem, the rows' too. Those of a folder's rows are only in its list. */
  readonly problems: readonly Problem[];
}

const KEYS = [
  '$schema',
  'version',
  ROWS_KEY,
  SHARED_ROWS_KEY,
  FOLDER_ROWS_KEY,
  'agents',
  'hosts',
  'shell',
  'git',
  'slack',
  'notify',
  'notifyOn',
];

/** Keeps all that is valid in parsed JSON, and reports the rest. It never throws. */
export function parsePreferences(data: unknown): Preferences {
  const problems: Problem[] = [];
  const top = readObject(data, [], problems);
  reportUnknown(top, KEYS, [], problems);

  const lists = [
    ...readList({}, top.get(SHARED_ROWS_KEY), problems),
    ...[...readObject(top.get(ROWS_KEY), [ROWS_KEY], problems)].flatMap(([agent, entries]) =>
      readList({ agent }, entries, problems),
    ),
  ];
  const rows = new Map(lists.flatMap((list) => (list.agent === undefined ? [] : [[list.agent, list.rows]])));
  for (const list of lists) for (const row of list.rows) problems.push(...row.problems);
  lists.push(...readFolders(top.get(FOLDER_ROWS_KEY), problems));

  const agents = new Map<string, CustomAgent>();
  for (const [id, entry] of readObject(top.get('agents'), ['agents'], problems)) {
    const agent = readEntry(customAgentSchema, entry, ['agents', id], problems);
    if (!AGENT_ID.test(id))
      problems.push(
        malformed(['agents', id], "an agent's name may hold only letters, digits, and then . _ -"),
      );
    else if (agent) agents.set(id, agent);
  }

  const shell = readFields<ShellSettings>(shellFields, top.get('shell'), ['shell'], problems);
  const git = readFields<GitSettings>(gitFields, top.get('git'), ['git'], problems);
  const credentials = (git.credentials ?? []).flatMap(
    (entry, index) => readEntry(gitCredentialSchema(), entry, ['git', 'credentials', index], problems) ?? [],
  );
  const notify = readEntry(notifySchema, top.get('notify') ?? undefined, ['notify'], problems);
  return {
    rows,
    lists,
    agents,
    hosts: readHosts(top.get('hosts'), problems),
    shell,
    git: { ...git, credentials },
    slack: readSlack(top.get('slack'), problems),
    notify,
    notifyOn: readEntry(notifyOnSchema, top.get('notifyOn') ?? undefined, ['notifyOn'], problems),
    problems,
  };
}

/** Every list of rows, also of preferences that were put together by hand. */
export function listsOf({ lists, rows }: Preferences): readonly RowList[] {
  return lists ?? [...rows].map(([agent, own]) => ({ agent, rows: own }));
}

/** The commands of all rows, also of those that are not in use. */
export function listCommands(preferences: Preferences): string[] {
  return listsOf(preferences).flatMap(({ rows }) =>
    rows.flatMap(({ row }) => (row?.kind === 'command' ? [row.command] : [])),
  );
}

function readFolders(data: unknown, problems: Problem[]): RowList[] {
  const lists: RowList[] = [];
  for (const [folder, byAgent] of readObject(data, [FOLDER_ROWS_KEY], problems)) {
    const path = [FOLDER_ROWS_KEY, folder];
    if (!/^(~$|~?\/|[A-Za-z]:\\)/.test(folder))
      problems.push(malformed(path, "must be a folder's full path; its rows are skipped"));
    else if (Array.isArray(byAgent))
      problems.push(
        aboutRows(
          malformed(path, 'must name the agents, as in {"*": [rows], "claude": [rows]}; it is skipped'),
          byAgent,
        ),
      );
    else
      for (const [agent, entries] of readObject(byAgent, path, problems))
        lists.push(
          ...readList({ folder, agent: agent === EVERY_AGENT ? undefined : agent }, entries, problems),
        );
  }
  return lists;
}

function readHosts(data: unknown, problems: Problem[]): Map<string, HostEntry> {
  const hosts = new Map<string, HostEntry>();
  for (const [name, entry] of readObject(data, ['hosts'], problems)) {
    const host = readEntry(
      hostSchema(),
      typeof entry === 'string' ? { ssh: entry } : entry,
      ['hosts', name],
      problems,
    );
    if (!HOST_NAME.test(name)) problems.push(malformed(['hosts', name], `a host's name ${HOST_NAME_RULE}`));
    else if (host) hosts.set(name, host);
  }
  return hosts;
}

function readSlack(data: unknown, problems: Problem[]): SlackSettings {
  const slack = data === undefined ? {} : readFields<SlackSettings>(slackFields(), data, ['slack'], problems);
  // Without its address, the tokens would go to another host than was meant.
  if (problems.some(({ path: [section, key] }) => section === 'slack' && key === 'apiUrl')) return {};
  if (!slack.channels) return slack;
  const channels: Record<string, string> = {};
  for (const [id, session] of Object.entries(slack.channels)) {
    const fault = !CHANNEL_ID.test(id)
      ? "must be a channel's id, such as C0123"
      : Object.values(channels).includes(session) && `${session} has a channel already`;
    if (fault) problems.push(malformed(['slack', 'channels', id], `${fault}; it is skipped`));
    else channels[id] = session;
  }
  return { ...slack, channels };
}

/** Each field by itself, so that a bad one does not cost its neighbours. */
function readFields<T>(
  fields: Record<keyof T, z.ZodMiniType>,
  data: unknown,
  path: KeyPath,
  problems: Problem[],
): T {
  const given = readObject(data, path, problems);
  reportUnknown(given, Object.keys(fields), path, problems);
  const entries = Object.entries<z.ZodMiniType>(fields).map(([key, schema]) => [
    key,
    readEntry(schema, given.get(key) ?? undefined, [...path, key], problems),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as T;
}

function readEntry<T>(
  schema: z.ZodMiniType<T>,
  data: unknown,
  path: KeyPath,
  problems: Problem[],
): T | undefined {
  const parsed = schema.safeParse(data);
  if (!parsed.success) problems.push(malformed(path, `${firstIssue(parsed.error)}; it is skipped`));
  else if (schema instanceof z.ZodMiniObject && parsed.data)
    reportUnknown(readObject(data, path, problems), Object.keys(schema.shape), path, problems);
  return parsed.data;
}

function readObject(data: unknown, path: KeyPath, problems: Problem[]): Map<string, unknown> {
  if (data === undefined || data === null) return new Map();
  if (typeof data === 'object' && !Array.isArray(data)) return new Map(Object.entries(data));
  problems.push(malformed(path, 'must be an object; it is skipped'));
  return new Map();
}

function reportUnknown(
  given: Map<string, unknown>,
  known: string[],
  path: KeyPath,
  problems: Problem[],
): void {
  const plain = (key: string): string => key.toLowerCase().replace(/[^a-z]|s$/g, '');
  for (const key of [...given.keys()].filter((name) => !known.includes(name))) {
    const meant = known.find((name) => plain(name) === plain(key));
    const message = `is not a known key${meant ? `; did you mean "${meant}"?` : ', and is left alone'}`;
    problems.push({
      code: 'UNKNOWN_KEY',
      severity: meant ? 'warning' : 'note',
      path: [...path, key],
      message,
    });
  }
}
