import { createAdviser } from '@slipway/launch';
import {
  Context,
  observeSession,
  rememberSecretsIn,
  type AskOptions,
  type Receipt,
  type Reply,
  type SendOptions,
  type SessionsOptions,
  type SessionStatus,
  type WaitOptions,
} from '@slipway/session-core';
import { loadRecord } from '@slipway/session-store';
import { createTransports } from '@slipway/transports';
import { ask } from './delivery/ask.js';
import { whileWaiting } from './delivery/peers.js';
import { send } from './delivery/send.js';
import { PROGRAM } from './drainer.program.js';
import { hideInReceipt } from './hide-prompts.js';
import { describeSession } from './status/describe.js';
import { listSessions } from './status/list.js';
import { wait } from './status/wait.js';

/** What a script does again and again with sessions that already run. */
export interface Prompting {
  /** `quick` is for a poll: it reads only the screens and files that have changed since this object's last look. */
  list(options?: { readonly quick?: boolean }): Promise<SessionStatus[]>;
  status(name: string): Promise<SessionStatus>;
  send(name: string, text: string, options?: SendOptions): Promise<Receipt>;
  /** Sends, and waits for the reply to that prompt. `timeoutMs` is for the whole. An error after the sending has its `receipt`. */
  ask(name: string, text: string, options?: AskOptions): Promise<Reply>;
  /** Until it is idle with nothing queued, or at a dialog. */
  wait(name: string, options?: WaitOptions): Promise<SessionStatus>;
}

/** That part of `openSessions` alone, which makes a smaller bundle and a quicker start. */
export function openPrompting(options: SessionsOptions): Prompting {
  return createAdviser(options).adviseAll(createPrompting(new Context(options, createTransports, PROGRAM)));
}

export function createPrompting(context: Context): Prompting {
  return {
    list: ({ quick = false } = {}) => listSessions(context, { useCache: quick }),
    status: async (name) => describeSession(context, await observeSession(context, name)),
    async send(name, text, how) {
      await rememberSecretsIn(context, name, text);
      return hideInReceipt(context, name, await send(context, name, text, how));
    },
    async ask(name, text, how) {
      await rememberSecretsIn(context, name, text);
      await loadRecord(context, name);
      const reply = await whileWaiting(context, how?.from, name, () => ask(context, name, text, how));
      return how?.reveal ? reply : { ...reply, receipt: await hideInReceipt(context, name, reply.receipt) };
    },
    async wait(name, how) {
      await loadRecord(context, name);
      return whileWaiting(context, how?.from, name, () => wait(context, name, how));
    },
  };
}
