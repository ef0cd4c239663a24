import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { agentSettings, processSettings, queueSettings, type AgentSettings } from '@slipway/client/settings';
import { advise, type Problem } from '@slipway/errors';
import { readRecord, setAsideDamaged, updateRecord, type RecordFormat } from '@slipway/store';
import * as z from 'zod/mini';
import { withRepairHint } from '../damage.js';
import { SessionError } from '../error.js';
import type { Store } from '../store.js';

/** What the agent is given at its start. A later start with `ensure` may change it. */
export type Choices = z.infer<typeof processSettings> & {
  args: string[];
  env: Record<string, string>;
  /** For a transport that can set these. */
  settings?: AgentSettings;
};

/** The size is stored in one spelling, such as `70%` or `150000`. */
export type QueueSettings = Omit<z.infer<typeof queueSettings>, 'compactAt'> & { compactAt?: string };

export interface SessionRecord extends Choices, QueueSettings {
  name: string;
  /** The one that runs. */
  agent: string;
  /** The one that it was started with, while it runs a fallback. */
  preferredAgent?: string;
  /** What this run signs in with, as keyed digests. Sessions with one `id` share their limits, and a new `stamp` is worth a restart. */
  credential?: { id: string; stamp: string; renewal?: 'once' | 'repeatedly'; refreshMs?: number };
  cwd: string;
  /** Absent for a terminal. */
  transport?: 'acp';
  /** Its policy must hold, or it does not start. Stored sessions without this were accepted with a warning, and go on so. */
  enforcesPolicy?: boolean;
  /** What the run that began at `run` was given, if a later start has changed the record's choices. */
  launchedWith?: Choices & { run: number };
  /** It has left the conversation that its arguments choose, as with `--resume`. */
  ignoresConversationArgs?: boolean;
  /** From then on, the agent is to be restarted between turns, to get its new choices. Prompts wait for that. */
  reloadAt?: number;
  /** The conversation from outside Slipway with which it began. */
  adoptedConversation?: string;
  /** The crew that has made or adopted it. */
  owner?: string;
  /** How its worktree was asked for. `from` is what was checked out then. */
  origin?: { cwd: string; base?: string; branch?: string; setup?: string; from?: string };
  /** The file that the session's host writes. */
  journal?: string;
  worktree?: { repository: string; path: string; branch: string };
  /** The worktree's branch was the user's before, and is never deleted. */
  keepsBranch?: boolean;
  /** The checkout from which the worktree's ignored files were copied. */
  copiedFrom?: string;
  /** Changed only on request. Agents also exit 0 when the machine shuts down, so an exit does not mean that the user wants it stopped. */
  desired: 'running' | 'stopped';
  /** A stop of a stopped session, which cancels a restart that is being prepared. */
  stoppedAgainAt?: number;
  createdAt: number;
  startedAt: number;
  /** Meaningful only together with a live server's list. */
  pane?: { id: string; pid: number };
  /** The built-in agent whose driver applies, and the folder in which it keeps its state. */
  driver?: { family: string; configFolder: string };
  /** `file` is set once it has been prompted. `cleared`: the agent has left it for one that has no file yet. */
  conversation?: { id: string; file?: string; cleared?: boolean };
  /** The conversations that could not be resumed, the latest last. */
  lostConversations?: string[];
  /** The turn that was open at this place in the transcript is over, whatever the transcript says. */
  turnOver?: { file: string; offset: number };
  /** How far a terminal has come in this run: it has shown a start-up dialog, or it has been ready for a prompt. */
  startUp?: 'asking' | 'over';
  /** The crashes in a row that led to this run. */
  crashes?: number;
  /** Why the last start failed. */
  problem?: Problem;
}

const text = z.string();
const maybe = z.optional(text);
const step = z.looseObject({ action: text });
const choices = {
  ...z.required(processSettings, { args: true, env: true }).shape,
  settings: z.optional(z.looseObject(agentSettings.shape)),
};
const schema: z.ZodMiniType<SessionRecord> = z.looseObject({
  name: text,
  agent: text,
  preferredAgent: maybe,
  credential: z.optional(
    z.object({
      id: text,
      stamp: text,
      renewal: z.optional(z.enum(['once', 'repeatedly'])),
      refreshMs: z.optional(z.number()),
    }),
  ),
  cwd: text,
  ...choices,
  transport: z.optional(z.literal('acp')),
  enforcesPolicy: z.optional(z.boolean()),
  launchedWith: z.optional(z.object({ ...choices, run: z.number() })),
  ignoresConversationArgs: z.optional(z.boolean()),
  reloadAt: z.optional(z.number()),
  adoptedConversation: maybe,
  owner: maybe,
  origin: z.optional(z.object({ cwd: text, base: maybe, branch: maybe, setup: maybe, from: maybe })),
  journal: maybe,
  ...queueSettings.shape,
  compactAt: maybe,
  lostConversations: z.optional(z.array(text)),
  worktree: z.optional(z.object({ repository: text, path: text, branch: text })),
  keepsBranch: z.optional(z.boolean()),
  copiedFrom: maybe,
  desired: z.enum(['running', 'stopped']),
  stoppedAgainAt: z.optional(z.number()),
  createdAt: z.number(),
  startedAt: z.number(),
  pane: z.optional(z.object({ id: text, pid: z.number() })),
  driver: z.optional(z.object({ family: text, configFolder: text })),
  conversation: z.optional(z.object({ id: text, file: z.optional(text), cleared: z.optional(z.boolean()) })),
  turnOver: z.optional(z.object({ file: text, offset: z.number() })),
  startUp: z.optional(z.enum(['asking', 'over'])),
  crashes: z.optional(z.number()),
  problem: z.optional(
    z.object({
      code: text,
      message: text,
      hint: maybe,
      fix: z.optional(step),
      hintParts: z.optional(z.array(z.union([text, step]))),
    }) as z.ZodMiniType<Problem>,
  ),
});
const formatOf = (name: string): RecordFormat<SessionRecord> => ({
  version: 2,
  schema: {
    parse(data) {
      const record = schema.parse(data);
      // Otherwise a copied file would act on the other session's pane and queue.
      if (record.name !== name) throw new RangeError('it is the record of another session');
      return record;
    },
  },
  migrations: { 1: (data) => data },
});

const NAME = /^\w[\w-]{0,63}$/;

export function checkName(name: string): string {
  if (NAME.test(name)) return name;
  throw new SessionError(
    'INVALID_INPUT',
    `"${name}" cannot be a session's name`,
    'Use up to 64 letters, digits, _ and -.',
  );
}

export const recordFileOf = (store: Store, name: string): string =>
  `${store.home.state}/sessions/${checkName(name)}.json`;

export const fingerprintFileOf = (store: Store, name: string): string =>
  `${store.home.state}/fingerprints/${checkName(name)}.json`;

export async function listNames(store: Store): Promise<string[]> {
  const folder = join(store.home.state, 'sessions');
  const files = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
  return files
    .flatMap((file) => (file.endsWith('.json') && NAME.test(file.slice(0, -5)) ? [file.slice(0, -5)] : []))
    .sort();
}

export function findRecord(store: Store, name: string): Promise<SessionRecord | undefined> {
  const file = recordFileOf(store, name);
  return store.files.read(file, () =>
    readRecord(file, formatOf(name)).catch(async (error: unknown) => {
      await refuseOtherCase(store, name);
      const hint = advise`Repair it, or use ${{ action: 'remove-session', session: name }}, which ends its agent and sets its files aside.`;
      return withRepairHint(hint)(error);
    }),
  );
}

/** Where file names ignore case, as on macOS, `Foo` finds the files of `foo`. Those are not damaged, and not its own. */
async function refuseOtherCase(store: Store, name: string): Promise<void> {
  const inodeOf = (session: string): number | undefined =>
    statSync(recordFileOf(store, session), { throwIfNoEntry: false })?.ino;
  const isTwin = (other: string): boolean =>
    other !== name && other.toLowerCase() === name.toLowerCase() && inodeOf(other) === inodeOf(name);
  const twin = (await listNames(store)).find(isTwin);
  if (twin)
    throw new SessionError(
      'INVALID_INPUT',
      `${name} differs only in case from the session ${twin}, and this disk cannot tell their files apart`,
      `Write ${twin}, or choose another name.`,
    );
}

/** If it is damaged. It gives the new path. */
export function setRecordAside(store: Store, name: string): Promise<string | undefined> {
  return setAsideDamaged(recordFileOf(store, name), formatOf(name));
}

export async function loadRecord(store: Store, name: string): Promise<SessionRecord> {
  const record = await findRecord(store, name);
  if (record) return record;
  const names = await listNames(store);
  throw new SessionError(
    'NO_SUCH_SESSION',
    `There is no session called ${name}`,
    names.length > 0
      ? `The sessions are ${names.join(', ')}.`
      : advise`Start one with ${{ action: 'start-session' }}.`,
  );
}

/** Writes a whole record, or removes it. */
export async function saveRecord(store: Store, name: string, record: SessionRecord | null): Promise<void> {
  await updateRecord(recordFileOf(store, name), formatOf(name), () => record);
}

/** Changes fields, unless the session has been removed or started again since `record` was read. */
export async function patchRecord(
  store: Store,
  record: SessionRecord,
  fields: Partial<SessionRecord>,
): Promise<SessionRecord> {
  await updateRecord(recordFileOf(store, record.name), formatOf(record.name), (current) =>
    current?.startedAt === record.startedAt ? { ...current, ...fields } : undefined,
  );
  return { ...record, ...fields };
}

const LOST_CONVERSATIONS_KEPT = 20;

/** The fields that keep the id of the record's conversation, which could not be resumed. */
export function keepLostConversation({
  conversation,
  lostConversations = [],
}: SessionRecord): Pick<SessionRecord, 'lostConversations'> {
  return conversation
    ? { lostConversations: [...lostConversations, conversation.id].slice(-LOST_CONVERSATIONS_KEPT) }
    : {};
}
