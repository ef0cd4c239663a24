import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { advise } from '@slipway/errors';
import {
  ENDING_DUE_MS,
  findObstacle,
  findPrompt,
  lastAttempt,
  listWaiting,
  type NewPrompt,
  type Prompt,
} from '@slipway/prompt-queue';
import {
  ensureDrainer,
  observeSession,
  readSentPrompts,
  receiptOf,
  reconcileQueue,
  recoverSubmissions,
  redactorFor,
  refuseBlindLimits,
  toSight,
  updateQueue,
  type Context,
  type Receipt,
  type SendOptions,
} from '@slipway/session-core';
import {
  checkLimits,
  checkPrompt,
  checkRetry,
  loadRecord,
  readQueue,
  SessionError,
  storeAttachments,
  type SessionRecord,
} from '@slipway/session-store';
import { waitForChange } from '@slipway/store';
import { notRunning } from '@slipway/transports';
import { explainProblem, explainWait, type Explanation } from './explain-wait.js';
import { submit } from './submit.js';

const [SHORTEST_CONFIRMATION_MS, LONGEST_CONFIRMATION_MS] = [2000, 10_000];

export const createPromptId = (): string => randomUUID().slice(0, 13);

/** Where an agent confirms a prompt only with its first answer, that is waited for a while. */
export async function send(
  context: Context,
  name: string,
  text: string,
  options: SendOptions = {},
): Promise<Receipt> {
  const sent = await submitOrQueue(context, name, text, options);
  const { timeoutMs = Infinity } = options;
  const deadline =
    performance.now() + Math.min(Math.max(timeoutMs, SHORTEST_CONFIRMATION_MS), LONGEST_CONFIRMATION_MS);
  let { prompt } = sent;
  try {
    const file = lastAttempt(prompt)?.after?.file ?? '';
    for (let seen = -1; lastAttempt(prompt)?.isProvisional && performance.now() < deadline;) {
      const size = (): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      await waitForChange([file], {
        timeoutMs: 300,
        isOver: () => size() !== seen,
        signal: context.options.signal,
      });
      seen = size();
      prompt = (await readSentPrompts(context, name)).findLast(({ id }) => id === prompt.id) ?? prompt;
    }
  } catch {
    // An error would tell the caller that nothing was sent.
  }
  return prompt === sent.prompt ? sent.receipt : receiptOf(prompt);
}

/** With `leavesDrainer`, the caller sees to it that there is one. */
export async function submitOrQueue(
  context: Context,
  name: string,
  text: string,
  options: SendOptions & { readonly leavesDrainer?: boolean } = {},
): Promise<{ prompt: Prompt; receipt: Receipt }> {
  const { id = createPromptId(), raw, source, ttlMs, timeoutMs = 60_000 } = options;
  checkPrompt(text);
  const record = await loadRecord(context, name);
  refuseUnsupported(context, record, options);
  refuseBlindLimits(context, record, options);
  const began = performance.now();
  const wanted: NewPrompt = {
    id,
    text,
    raw,
    source: options.from === undefined ? source : `session:${options.from}`,
    excerpt: (await redactorFor(context, record)).excerpt(text),
    retries: checkRetry(options.retry),
    limits: checkLimits(options, record),
    attachments: options.attachments?.length
      ? await storeAttachments(context, options.attachments)
      : undefined,
    expiresAt: ttlMs === undefined ? undefined : context.now() + ttlMs,
  };
  let explanation: Explanation = {};

  /** Whether the queue now knows the prompt. */
  async function attempt(): Promise<boolean> {
    const observation = await observeSession(context, name, { needsPane: false });
    if (options.now && observation.canSteer === false)
      throw new SessionError(
        'UNSUPPORTED',
        `A turn of ${name} cannot be steered, since its agent does not offer that over ACP`,
        advise`Nothing was sent. Without ${{ action: 'set-option', option: 'now' }} it is queued, and ${{ action: 'interrupt', session: name }} ends the turn.`,
      );
    await recoverSubmissions(context, observation);
    const state = await reconcileQueue(context, observation);
    // What was seen may be an effect of the interruption, and a receipt would answer every repeat of this id.
    context.options.signal?.throwIfAborted();

    const isFirst = listWaiting(state).length === 0 || options.now;
    const obstacle = findObstacle(state, toSight(observation), context.now());
    const isStarting =
      observation.state === 'starting' && observation.turn !== 'waiting' && obstacle !== 'held';
    const patienceMs = isStarting ? timeoutMs : obstacle === 'unsure' ? 2 * ENDING_DUE_MS : 0;
    if (isFirst && performance.now() < began + patienceMs) return isKnown();

    const isRefused = !observation.isAlive && observation.state !== 'starting' && !options.hold;
    const refusal = isRefused ? notRunning(observation) : undefined;
    const { effects, state: offered } = await updateQueue(context, observation.record, async (queue) => {
      if (findPrompt(queue.state, id)) return;
      if (!isRefused && !options.now) queue.requireRoomFor(text);
      queue.dispatch({
        type: 'added',
        prompt: wanted,
        refusal: refusal?.message,
      });
      if (isFirst && (options.now || listWaiting(queue.state).length === 1))
        await queue.offer(observation, options.now ? id : undefined);
    });
    explanation = refusal ? explainProblem(refusal) : explainWait(observation, offered);
    for (const effect of effects)
      if (effect.type === 'submit')
        explanation = { reason: (await submit(context, observation, effect.prompt)).reason };
    return true;
  }
  const isKnown = async (): Promise<boolean> => findPrompt(await readQueue(context, name), id) !== undefined;

  // The lock is let go between tries, so that a start-up dialog can be answered.
  let failure: unknown;
  try {
    while (!(await context.withSessionLock(name, attempt))) await context.pause(150);
  } catch (error) {
    failure = error;
  }

  // An error tells the caller that nothing was sent, so it is thrown only when that is true.
  const prompt = findPrompt(await readQueue(context, name), id);
  if (!prompt) throw failure;
  if (!options.leavesDrainer) await ensureDrainer(context, name).catch(() => {});
  const receipt = receiptOf(prompt);
  if (failure && prompt.phase === 'submitting')
    return { prompt, receipt: { ...receipt, receipt: 'unconfirmed', reason: (failure as Error).message } };
  const isExplained = receipt.receipt === 'queued' || receipt.reason === explanation.reason;
  return { prompt, receipt: isExplained ? { ...receipt, ...explanation } : receipt };
}

function refuseUnsupported(context: Context, record: SessionRecord, { raw }: SendOptions): void {
  const { rawPrompts } = context.transportOf(record).capabilities(record);
  const { name: session, transport } = record;
  if (raw && !rawPrompts)
    throw new SessionError(
      'UNSUPPORTED',
      `A prompt cannot run a shell command in ${session}, since its transport is ${transport}`,
      advise`Nothing was sent. In place of ${{ action: 'set-option', option: 'raw' }}, use ${{ action: 'run-command', session }}.`,
    );
}
