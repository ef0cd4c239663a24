// A session's settings. The group in which a field stands decides how it is stored, and when a change to it applies.
import * as z from 'zod/mini';
import type { Frozen } from '../frozen.js';

const word = z.string().check(z.regex(/^[^\0]*$/, 'must not hold a NUL character'));

const tokenCount = z.union([z.string(), z.number()]);

export const approvalPolicy = z.enum(['ask', 'none', 'reads', 'all']);
export const transport = z.enum(['terminal', 'acp']);

/** What a session is, and where it works. These are fixed when it is made. */
export const placement = z.object({
  name: z.string(),
  agent: z.string(),
  cwd: word,
  /** Default: what the agent's definition says, or else a terminal. */
  transport: z.optional(transport),
  /** Work in a new worktree of the repository, on the branch `slipway/<name>`. */
  worktree: z.optional(z.boolean()),
  /** Where the worktree's new branch begins. Default: HEAD. */
  base: z.optional(word),
  /** The worktree's branch, new or existing. One that existed is never deleted. */
  branch: z.optional(word),
  /** A `/bin/sh` command that runs once in the new worktree, before the agent starts. */
  setup: z.optional(word),
});

/** What the agent's process is given. A change applies at its next start. */
export const processSettings = z.object({
  /** With `ensure`, they replace the stored ones. Without them, those stay, as does every setting that is left out. */
  args: z.optional(z.array(word)),
  /** Stored for restores, so a credential's name is refused. */
  env: z.optional(z.record(z.string(), z.string())),
});

/** What can be chosen for an agent that runs over ACP. A change applies at its next start. */
export const agentSettings = z.object({
  model: z.optional(word),
  mode: z.optional(word),
  effort: z.optional(word),
  /** Which requests for permission are allowed. Default: `ask`, which waits for an answer. */
  approve: z.optional(approvalPolicy),
  /** Rules such as `run:npm test` or `edit`. A deny wins, then an allow, and `approve` decides the rest. */
  allow: z.optional(z.array(word)),
  deny: z.optional(z.array(word)),
  /** The path of a file like `.mcp.json`, which is read at each start. */
  mcp: z.optional(word),
});

/** What bounds and judges a turn. A session has them for all its turns, and a prompt or a schedule may have its own. */
export const turnSettings = z.object({
  /** Cut off a turn that has worked for this long, such as `30m`. `none` lifts the session's. */
  maxTime: z.optional(word),
  /** Cut off a turn that has spent this many tokens, such as `2m`. `none` lifts the session's. */
  maxTokens: z.optional(tokenCount),
  /** Deny a request that nobody has answered for this long, such as `10m`. */
  dialogTimeout: z.optional(word),
  /** A `/bin/sh` command that runs when the turn has ended. An empty one lifts the session's. */
  check: z.optional(word),
  /** How many turns the agent has to make the check pass. Default: 1. */
  tries: z.optional(z.int()),
  /** Default: `10m`. */
  checkTimeout: z.optional(word),
});

/** What Slipway itself does during and between turns. A change applies at once. */
export const queueSettings = z.object({
  /** Compact between turns once the context has passed this: a share such as `70%`, or a number of tokens. */
  compactAt: z.optional(tokenCount),
  /** Hold the queue for the rest of a day on which its turns have spent this many tokens, such as `20m`. */
  dailyTokens: z.optional(tokenCount),
  /** The agents to move to, in order, at a usage limit, or when a key or a service keeps failing. */
  fallback: z.optional(z.array(word)),
  /** Its agent may answer the dialogs of other sessions. */
  mayAnswer: z.optional(z.boolean()),
  ...turnSettings.shape,
});

export const sessionSettings = z.object({
  ...placement.shape,
  ...processSettings.shape,
  ...agentSettings.shape,
  ...queueSettings.shape,
});

/** The settings, and what holds only for one start. */
export const startRequest = z.object({
  ...sessionSettings.shape,
  /** Sent once, when the session is made: not at a restore, and not when `ensure` finds it. */
  prompt: z.optional(z.string()),
  /** If the session exists, start it only if it is not running. */
  ensure: z.optional(z.boolean()),
  /** The id of a conversation that began elsewhere, with which a new session goes on. */
  resume: z.optional(word),
});

/** When a schedule fires, and how its prompt is sent. */
export const scheduleSettings = z.object({
  /** Five fields, or six with seconds first. */
  cron: z.string(),
  /** Default: this machine's. */
  timeZone: z.optional(z.string()),
  /** A `/bin/sh` command that runs at each time. Status 0 fires, with its output added to the prompt, and status 1 does not. */
  if: z.optional(word),
  /** Fire only if the condition prints something else than the last time. */
  onChange: z.optional(z.boolean()),
  /** Default: `1m`. */
  ifTimeout: z.optional(word),
  /** Send it again up to this often, if its turn crashes or fails for `auth`, `limit` or `outage`. */
  retry: z.optional(z.int()),
  /** Run each firing in a new conversation. */
  fresh: z.optional(z.boolean()),
  ...turnSettings.shape,
  /** It does not fire until it is resumed. */
  paused: z.optional(z.boolean()),
});

export type AgentSettings = Frozen<z.infer<typeof agentSettings>>;
export type TurnSettings = Frozen<z.infer<typeof turnSettings>>;
export type SessionSettings = Frozen<z.infer<typeof sessionSettings>>;
export type ScheduleSettings = Frozen<z.infer<typeof scheduleSettings>>;
export type StartRequest = Frozen<z.infer<typeof startRequest>>;
