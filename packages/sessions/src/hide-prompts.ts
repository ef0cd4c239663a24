import {
  promptRedactorFor,
  rememberSecretsIn,
  type Context,
  type PromptRedactor,
  type QueuedPrompt,
  type Receipt,
} from '@slipway/session-core';
import type { Sessions } from './sessions.js';

const hideTexts = (prompts: readonly QueuedPrompt[], { text }: PromptRedactor): QueuedPrompt[] =>
  prompts.map((prompt) => ({ ...prompt, text: text(prompt.text) }));

/** A reason may quote what the agent said of the prompt. */
async function hideInReceipts(context: Context, name: string, receipts: Receipt[]): Promise<Receipt[]> {
  if (!receipts.some(({ reason }) => reason)) return receipts;
  // An error would tell the caller that nothing was sent.
  const redactor = await promptRedactorFor(context, name).catch(() => undefined);
  return receipts.map((receipt) => ({
    ...receipt,
    reason: receipt.reason && redactor?.text(receipt.reason),
  }));
}

export async function hideInReceipt(context: Context, name: string, receipt: Receipt): Promise<Receipt> {
  return (await hideInReceipts(context, name, [receipt]))[0] ?? receipt;
}

/** The same sessions, with secrets hidden in every prompt and receipt that they give. `Prompting` does that itself. */
export function hidePrompts(context: Context, sessions: Sessions): Sessions {
  async function inPrompts(name: string, prompts: readonly QueuedPrompt[]): Promise<QueuedPrompt[]> {
    return prompts.length > 0 ? hideTexts(prompts, await promptRedactorFor(context, name)) : [];
  }

  return {
    ...sessions,
    async start(wanted) {
      const started = await sessions.start(wanted);
      return started.receipt
        ? { ...started, receipt: await hideInReceipt(context, wanted.name, started.receipt) }
        : started;
    },
    async compact(name, how) {
      await rememberSecretsIn(context, name, how?.followUp ?? '');
      return hideInReceipts(context, name, await sessions.compact(name, how));
    },
    receipts: async (name) => hideInReceipts(context, name, await sessions.receipts(name)),
    queue: async (name) => inPrompts(name, await sessions.queue(name)),
    unqueue: async (name, ids) => inPrompts(name, await sessions.unqueue(name, ids)),
    resend: async (name, how) => hideInReceipts(context, name, await sessions.resend(name, how)),
    async interrupt(name, how) {
      const result = await sessions.interrupt(name, how);
      return { ...result, dropped: await inPrompts(name, result.dropped) };
    },
    async remove(name, how) {
      // First, since its fingerprints go with it. With an empty queue, no password manager is asked for them.
      const hasQueued = (await sessions.queue(name).catch(() => [])).length > 0;
      const redactor = await promptRedactorFor(context, name, { runsCommands: hasQueued });
      const removed = await sessions.remove(name, how);
      return { ...removed, dropped: hideTexts(removed.dropped, redactor) };
    },
  };
}
