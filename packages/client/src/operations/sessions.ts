import * as z from 'zod/mini';
import { empty, flag, optionalText, text, texts } from '../fields.js';
import type { OperationGroup } from '../operation.js';
import {
  conversationPart,
  drift,
  history,
  queuedPrompt,
  receipt,
  removed,
  replyEvent,
  sessionStatus,
  started,
  usageGroup,
} from '../schemas/index.js';
import { sessionSettings, startRequest, turnSettings } from '../settings/index.js';

const TAIL_BYTES = 2 * 1024 * 1024;

const milliseconds = z.optional(z.int().check(z.positive(), z.lte(1e12)));
const prompts = z.array(queuedPrompt);
const prompt = {
  text,
  /** Steer the running turn, ahead of the queue. */
  now: flag,
  /** Let a leading `!` run a shell command. Only in a terminal. */
  raw: flag,
  /** Send it again up to this often, if its turn crashes or fails for `auth`, `limit` or `outage`. */
  retry: z.optional(z.int()),
  /** Your own id for it. A second send with a recent id sends nothing. */
  id: z.optional(text.check(z.minLength(1), z.maxLength(200))),
  /** Drop it if it is still queued after this long. */
  ttlMs: milliseconds,
  /** Images or other files. `data` is base64. */
  attachments: z.optional(z.array(z.strictObject({ name: text, data: z.base64() }))),
  ...turnSettings.shape,
};

export const sessions = {
  list: {
    route: 'GET /sessions',
    summary: 'What `slipway ls --json` gives',
    output: z.object({ sessions: z.array(sessionStatus) }),
  },
  start: {
    route: 'POST /sessions',
    summary: "Start a session. `cwd` is taken from the user's home folder",
    large: true,
    input: z.strictObject({ ...startRequest.shape, cwd: z.optional(startRequest.shape.cwd) }),
    output: started,
  },
  status: {
    route: 'GET /sessions/:name',
    summary: 'One session',
    output: sessionStatus,
  },
  settings: {
    route: 'GET /sessions/:name/settings',
    summary: 'Its settings, as `slipway show` gives them',
    output: sessionSettings,
  },
  configure: {
    route: 'PUT /sessions/:name/settings',
    summary: 'Replace all its settings that can change. `applies` says when they are in force',
    input: z.strictObject(z.omit(sessionSettings, { name: true }).shape),
    output: z.object({ applies: z.enum(['now', 'after-turn', 'at-start']) }),
  },
  remove: {
    route: 'DELETE /sessions/:name',
    summary: 'Stop and remove it, with its worktree unless that holds work',
    input: z.object({ force: flag }),
    output: removed,
  },
  stop: {
    route: 'POST /sessions/:name/stop',
    summary: 'End the agent, and keep its conversation',
    output: empty,
  },
  restart: {
    route: 'POST /sessions/:name/restart',
    summary: 'Start it again, with a fresh environment',
    input: z.strictObject({ fresh: flag, whenIdle: flag }),
    output: started,
  },
  send: {
    route: 'POST /sessions/:name/prompts',
    summary: 'Send a prompt, or queue it. A second request with the same `id` sends nothing',
    large: true,
    input: z.strictObject(prompt),
    output: receipt,
  },
  streamReply: {
    route: 'POST /sessions/:name/ask',
    summary:
      'Send a prompt, and wait for its reply, which is the last event. Closing the stream ends only the wait',
    large: true,
    stream: 'application/x-ndjson',
    input: z.strictObject({ ...prompt, timeoutMs: milliseconds }),
    output: replyEvent,
  },
  resend: {
    route: 'POST /sessions/:name/resend',
    summary:
      'Queue again, under new ids, the prompts with these `ids`, or all that have `failed` `since` then',
    input: z.strictObject({ ids: z.optional(texts), failed: flag, since: optionalText }),
    output: z.object({ receipts: z.array(receipt) }),
  },
  receipts: {
    route: 'GET /sessions/:name/prompts',
    summary: 'The receipts of recent prompts, the queued ones last',
    output: z.object({ receipts: z.array(receipt) }),
  },
  queue: {
    route: 'GET /sessions/:name/queue',
    summary: 'The prompts that wait, with their texts',
    output: z.object({ queue: prompts }),
  },
  unqueue: {
    route: 'DELETE /sessions/:name/prompts/:id',
    summary: 'Take a prompt out of the queue',
    output: z.object({ dropped: prompts }),
  },
  resumeQueue: {
    route: 'POST /sessions/:name/resume',
    summary: 'End the hold on its queue at once',
    output: z.object({ resumed: z.boolean() }),
  },
  interrupt: {
    route: 'POST /sessions/:name/interrupt',
    summary: 'End the turn, and drop the queue unless `keepQueue`',
    input: z.strictObject({ keepQueue: flag }),
    output: z.object({ interrupted: z.boolean(), dropped: prompts }),
  },
  answer: {
    route: 'POST /sessions/:name/answer',
    summary:
      'Answer a dialog with a `choice`, which may be several as in `1,3`, or with a `text`. With `dialogId`, only on that very dialog',
    input: z
      .strictObject({ choice: optionalText, text: optionalText, dialogId: optionalText })
      .check(
        z.refine(
          (input) => (input.choice === undefined) !== (input.text === undefined),
          'Give either `choice` or `text`',
        ),
      ),
    output: z.object({ picked: text }),
  },
  conversation: {
    route: 'GET /sessions/:name/conversation',
    summary:
      'The events `after` a cursor, or those of the last `tailBytes` (2 MB). `before` takes the `earlier` of an answer, and gives what came before it',
    input: z.object({
      after: optionalText,
      before: optionalText,
      /** An earlier conversation, by the id that the history gives. */
      conversationId: optionalText,
      tailBytes: z._default(z.number().check(z.gte(1), z.lte(TAIL_BYTES)), TAIL_BYTES),
    }),
    output: conversationPart,
  },
  screen: {
    route: 'GET /sessions/:name/screen',
    summary: "The text on the agent's terminal",
    output: z.object({ text }),
  },
  drift: {
    route: 'GET /drift',
    summary: 'What `slipway drift --json` gives',
    input: z.object({ session: optionalText }),
    output: z.object({ sessions: z.array(drift) }),
  },
  history: {
    route: 'GET /history',
    summary:
      'What `slipway history --json` gives. `since` is a duration such as 12h, or an ISO time. `id` gives one turn whole',
    input: z.object({
      session: optionalText,
      since: optionalText,
      /** Only this prompt's turn, with its text and reply whole, as far as they are kept. */
      id: optionalText,
      failed: flag,
      limit: z.optional(z.number().check(z.gte(1))),
    }),
    output: history,
  },
  usage: {
    route: 'GET /usage',
    summary: 'What `slipway usage --json` gives',
    input: z.object({
      session: optionalText,
      since: optionalText,
      by: z.optional(z.enum(['session', 'source', 'agent', 'day'])),
    }),
    output: z.object({ groups: z.array(usageGroup) }),
  },
} as const satisfies OperationGroup;
