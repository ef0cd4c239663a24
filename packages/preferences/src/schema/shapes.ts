import * as z from 'zod/mini';
import { duration, field, hasOneSource, secretFields, text, type Secret } from './fields.js';
import { HOST_NAME, hostSchema, type HostEntry } from './hosts.js';
import { slackFields, type SlackSettings } from './slack.js';

/** A row as it is written in the file: with one of `value`, `command` and `unset`. */
export interface RowEntry {
  name: string;
  value?: string | number | boolean;
  command?: string;
  /** With `command`: a session fetches the value again after this long, such as `50m`. */
  refresh?: string;
  unset?: boolean;
  enabled?: boolean;
  /** Its value is no secret, and may be shown. */
  plain?: boolean;
}

export interface CustomAgent {
  extends?: string;
  command?: string[];
  acp?: string[];
  transport?: 'terminal' | 'acp';
}

export interface ShellSettings {
  path?: string;
  timeoutMs?: number;
}

export interface GitCredentialEntry extends Secret {
  url: string;
  username?: string;
  /** With `command`: the token is fetched again before it is this old. */
  refresh?: string;
  /** In place of a token. */
  githubApp?: { appId: string | number; installationId?: string | number; privateKey: Secret };
}

export interface GitSettings {
  credentials?: GitCredentialEntry[];
  keepSshCommand?: boolean;
}

/** A file with nothing wrong in it. */
export interface PreferencesFile {
  version?: 1;
  'agent-env-vars'?: Record<string, RowEntry[]>;
  'shared-env-vars'?: RowEntry[];
  /** By folder, and then by agent, or `*` for all. */
  'folder-env-vars'?: Record<string, Record<string, RowEntry[]>>;
  agents?: Record<string, CustomAgent>;
  hosts?: Record<string, HostEntry>;
  shell?: ShellSettings;
  git?: GitSettings;
  slack?: SlackSettings;
  notify?: string;
  notifyOn?: NotifyEvent[];
}

const NOTIFY_EVENTS = [
  'waiting',
  'crashed',
  'gave-up',
  'blocked',
  'unknown',
  'stalled',
  'held',
  'resumed',
  'moved',
  'error',
  'turn-ended',
  'restarted',
] as const;
export type NotifyEvent = (typeof NOTIFY_EVENTS)[number];

const flag = (): z.ZodMiniBoolean<boolean> => z.boolean('must be true or false');
const githubId = (): z.ZodMiniType<string | number> =>
  z.union([z.int(), z.string().check(z.regex(/^[\w.]+$/))], 'must be an id, such as 12345');
const argv = (): z.ZodMiniType<string[]> =>
  z
    .array(z.string('must hold only text'), 'must be a list, such as ["program", "--flag"]')
    .check(z.refine((words) => Boolean(words[0]), 'must name a program'));

export const rowSchema: z.ZodMiniType<RowEntry> = z
  .looseObject(
    {
      name: z.string('must be text').check(z.describe("The variable's name.")),
      value: field(
        z.union([z.string(), z.number(), z.boolean()], 'must be text or a number'),
        'The value, taken literally. It is stored as plain text.',
      ),
      command: field(text(), 'A /bin/sh command that prints the value.'),
      refresh: field(
        duration(),
        'With command: a session fetches the value again after this long, such as 50m.',
      ),
      unset: field(flag(), "Removes the variable from the agent's environment."),
      enabled: field(flag(), 'false keeps the row without using it.'),
      plain: field(flag(), 'The value is no secret, and may be shown.'),
    },
    'must be an object, such as {"name": "A", "value": "b"}',
  )
  .check(
    z.refine(
      ({ value, command, unset }) =>
        [value !== undefined, command !== undefined, unset].filter(Boolean).length === 1,
      'needs exactly one of "value", "command" and "unset"',
    ),
    z.refine(
      ({ command, refresh }) => refresh === undefined || command !== undefined,
      'can have "refresh" only with "command"',
    ),
  );

export const AGENT_ID: RegExp = /^[A-Za-z0-9][\w.-]*$/;

export const customAgentSchema: z.ZodMiniType<CustomAgent> = z
  .looseObject(
    {
      extends: field(text(), 'The agent of which this is a second account, with its own rows and login.'),
      command: field(argv(), 'The program and arguments for a terminal.'),
      acp: field(argv(), 'The program and arguments that speak the Agent Client Protocol.'),
      transport: field(
        z.enum(['terminal', 'acp'], 'must be "terminal" or "acp"'),
        'How its sessions run when a start does not say.',
      ),
    },
    'must be an object',
  )
  .check(
    z.refine(
      (agent) => Boolean(agent.extends ?? agent.command ?? agent.acp ?? agent.transport),
      'needs "extends", "command" or "acp"',
    ),
  );

export const shellFields: {
  [Key in keyof ShellSettings]-?: z.ZodMiniOptional<z.ZodMiniType<ShellSettings[Key]>>;
} = {
  path: field(text(), 'The login shell. Default: SHELL, then your user record.'),
  timeoutMs: field(
    z.number('must be a number of milliseconds').check(z.positive('must be above 0')),
    'How long its start-up files may take. Default: 5000.',
  ),
};

// Built on demand, as are those of hosts and Slack: most files have none, and every launch would pay for it.
export const gitCredentialSchema = (): z.ZodMiniType<GitCredentialEntry> =>
  z
    .looseObject(
      {
        url: z
          .string('must be text')
          .check(
            z.regex(/^https?:\/\/[^\s/@]+(\/\S*)?$/, 'must be like https://github.com, with no user in it'),
            z.describe('A host, or a path under one.'),
          ),
        username: field(text(), 'Default: x-access-token.'),
        ...secretFields,
        refresh: field(
          duration(),
          'With command: the token is fetched again before it is this old, such as 50m.',
        ),
        githubApp: field(
          z.strictObject(
            {
              appId: githubId(),
              installationId: z.optional(githubId()),
              privateKey: z
                .strictObject(secretFields, 'must be {"command": …} or {"value": …}')
                .check(hasOneSource),
            },
            'must have "appId", "privateKey" and perhaps "installationId"',
          ),
          'The GitHub App whose tokens Slipway mints and renews.',
        ),
      },
      'must be an object',
    )
    .check(
      z.refine(
        ({ value, command, githubApp }) =>
          [value, command, githubApp].filter((source) => source !== undefined).length === 1,
        'needs exactly one of "value", "command" and "githubApp"',
      ),
      z.refine(
        ({ command, refresh }) => refresh === undefined || command !== undefined,
        'can have "refresh" only with "command"',
      ),
    );

export const gitFields: Record<keyof GitSettings, z.ZodMiniType> = {
  credentials: z.optional(z.array(z.unknown(), 'must be a list')),
  keepSshCommand: field(flag(), 'Add no -oBatchMode=yes to the ssh of git on unattended launches.'),
};

export const notifySchema: z.ZodMiniType<string | undefined> = field(
  text(),
  'A /bin/sh command that the daemon runs when a session waits, crashes or is blocked.',
);

export const notifyOnSchema: z.ZodMiniType<NotifyEvent[] | undefined> = field(
  z.array(
    z.enum(NOTIFY_EVENTS, `must hold only ${NOTIFY_EVENTS.join(', ')}`),
    'must be a list, such as ["held", "error"]',
  ),
  'The events for which notify is run. Default: waiting, crashed, gave-up, blocked, unknown, stalled, held and moved.',
);

/** The whole file, all or nothing. `parsePreferences` keeps what is valid instead. */
export const preferencesSchema: z.ZodMiniType<PreferencesFile> = /* @__PURE__ */ (() =>
  z.looseObject({
    version: field(z.literal(1), 'The format of this file.'),
    'agent-env-vars': field(
      z.record(z.string(), z.array(rowSchema)),
      "Each agent's variables, in order. The last enabled row of a name wins.",
    ),
    'shared-env-vars': field(z.array(rowSchema), "Variables for every agent. An agent's own rows beat them."),
    'folder-env-vars': field(
      z.record(z.string(), z.record(z.string(), z.array(rowSchema))),
      'Variables for launches in or below a folder, by its full path and then by agent, or * for all. The deeper folder wins.',
    ),
    agents: field(
      z.record(z.string().check(z.regex(AGENT_ID)), customAgentSchema),
      'Your own agents, and second accounts.',
    ),
    hosts: field(z.record(z.string().check(z.regex(HOST_NAME)), hostSchema()), 'Other machines, for --host.'),
    shell: field(z.looseObject(shellFields), 'How the login shell is asked for its environment.'),
    git: field(
      z.looseObject({
        ...gitFields,
        credentials: field(
          z.array(gitCredentialSchema()),
          'What git and gh sign in with, in place of your own login.',
        ),
      }) as z.ZodMiniType<GitSettings>,
      "Git in an agent's environment.",
    ),
    slack: field(
      z.looseObject(slackFields()) as z.ZodMiniType<SlackSettings>,
      'The Slack bridge, which the daemon runs.',
    ),
    notify: z.optional(notifySchema),
    notifyOn: z.optional(notifyOnSchema),
  }))();
