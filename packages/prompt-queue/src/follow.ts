// Cuts a conversation's events into turns, and says which prompt each belongs to.
import { closeOpenTurn } from './close-turn.js';
import { finish } from './finish.js';
import { noteDenial } from './limits.js';
import type { AgentEvent, Run } from './messages.js';
import { attemptIdOf, findPrompt, inPhase, lastAttempt, OWN_SOURCE } from './questions.js';
import type { OpenTurn, Prompt, QueueState } from './state.js';
import { cutExcerpt, isCommand } from './text.js';
import { withLastAttempt, withNewAttempt, type QueueUpdate } from './update.js';

type Arrival = Extract<AgentEvent, { type: 'prompt' | 'command' }>;

const REPLY_CHARS = 300;
const EMPTIES_CONTEXT = /^\/(compact|compress|clear|new)\b/;

export function followEvent(update: QueueUpdate, run: Run, file: string, event: AgentEvent): void {
  if (event.type === 'usage') return update.set({ context: event.usage });
  if (event.type === 'denied') return noteDenial(update, event.denial);
  if (event.type === 'spent') return noteSpending(update, event);
  const at = event.at ?? update.state.readUntil ?? run.startedAt;
  update.metering = { ...update.metering, until: at };
  closeIfCutOff(update, run, file, { offset: event.offset, at });
  update.set({ readUntil: at });
  if (event.type === 'prompt' || event.type === 'command') return takeUp(update, run, file, event, at);
  if (beginsOwnTurn(update.state, event)) beginOwnTurn(update, run, file, { ...event, at });
  const { turn } = update.state;
  if (!turn) return;

  const change = (fields: Partial<OpenTurn>): void =>
    update.set({ turn: { ...turn, offset: event.offset, heardAt: at, idleAt: undefined, ...fields } });
  const goesOn = { ending: undefined, failure: undefined, isUnread: undefined };
  switch (event.type) {
    case 'text': {
      const longer = turn.reply + (turn.reply && !event.continues ? '\n\n' : '') + event.text;
      const reply = turn.reply.length < REPLY_CHARS ? cutExcerpt(longer, REPLY_CHARS) : turn.reply;
      return change({ ...goesOn, reply });
    }
    case 'turn-began':
      return change({});
    case 'blocked':
      return closeAsBlocked(update, event.text, at);
    case 'tool':
      return change({ ...goesOn, usedTools: true });
    case 'error':
      change({ failure: event.failure });
      return event.crashed ? closeOpenTurn(update, run, 'crashed') : undefined;
    case 'turn-ended':
      change({ ending: turn.failure ? 'error' : 'ended' });
      return run.endsEarly ? undefined : closeOpenTurn(update, run, 'ended');
    case 'interrupted':
      change({ ending: 'interrupted' });
      return closeOpenTurn(update, run, 'interrupted');
  }
}

/** A cost that is reported between turns goes to the next, unless it is the zero with which a conversation begins. */
function noteSpending(
  update: QueueUpdate,
  { tokens, costSoFar }: Extract<AgentEvent, { type: 'spent' }>,
): void {
  const { turn } = update.state;
  if (costSoFar === 0) update.set({ costSoFar });
  else if (turn)
    update.set({
      turn: {
        ...turn,
        reportedTokens: tokens ?? turn.reportedTokens,
        costSoFar: costSoFar ?? turn.costSoFar,
      },
    });
}

/** A turn that was killed or interrupted may have no ending, and what comes later is no part of it. */
function closeIfCutOff(
  update: QueueUpdate,
  run: Run,
  file: string,
  next: { offset: number; at: number },
): void {
  const { turn } = update.state;
  if (turn && turn.heardAt < run.startedAt && next.at >= run.startedAt) closeOpenTurn(update, run, 'crashed');
  else if (wasInterrupted(turn, run, file) && next.offset > (run.interruptedAt?.offset ?? 0))
    closeOpenTurn(update, run, 'interrupted');
}

export function wasInterrupted(turn: OpenTurn | undefined, { interruptedAt }: Run, file?: string): boolean {
  return Boolean(turn && interruptedAt && interruptedAt.file === file && interruptedAt.offset >= turn.offset);
}

function takeUp(update: QueueUpdate, run: Run, file: string, event: Arrival, at: number): void {
  const { turn } = update.state;
  const running = inPhase(update.state, 'running');
  const isMidTurn = turn && !turn.ending && !running.every((prompt) => prompt.isCommand);
  const sent = findSender(update.state, event, file);
  // An agent may record a command twice. And it also compacts by itself, in the middle of a turn.
  const isRepeat = running.some(({ excerpt = '' }) => excerpt.split(' ')[0] === event.text.split(' ')[0]);
  if (sent || event.type === 'prompt' || !(isMidTurn || isRepeat)) {
    // Without an id, a prompt in the middle of a turn steers it.
    if (!isMidTurn || (event.id !== undefined && !event.steers)) closeOpenTurn(update, run, 'unknown');
    beginRunning(update, sent ?? describeTyped(update.state, event, at), event, { file, at });
    const open = {
      reply: '',
      isUnread: (event.id !== undefined && !event.steers) || undefined,
      ...update.state.turn,
    };
    update.set({ turn: { ...open, offset: event.offset, heardAt: at, idleAt: undefined } });
  }
  if (EMPTIES_CONTEXT.test(event.text)) update.set({ context: undefined });
}

/** Not every agent marks that. What follows a turn that was cut short may be the rest of it. */
function beginsOwnTurn(state: QueueState, { type }: AgentEvent): boolean {
  const { turn, last } = state;
  if (type === 'turn-began') return !turn || turn.ending !== undefined;
  const isUnasked = !turn && last?.outcome === 'ended' && inPhase(state, 'delivered').length === 0;
  return isUnasked && (type === 'text' || type === 'tool');
}

function beginOwnTurn(
  update: QueueUpdate,
  run: Run,
  file: string,
  { offset, at, resumes }: { offset: number; at: number; resumes?: boolean },
): void {
  closeOpenTurn(update, run, 'unknown');
  const arrival = { type: 'prompt', text: '', offset } as const;
  // The agent has got there first, so this is the try that the prompt was waiting for.
  const retried =
    resumes && inPhase(update.state, 'queued').find((prompt) => lastAttempt(prompt)?.cause === 'limit');
  const id = `agent-${at.toString(36)}-${offset.toString(36)}`;
  const prompt = retried || { ...describeTyped(update.state, arrival, at), id, source: OWN_SOURCE };
  beginRunning(update, prompt, arrival, { file, at });
  update.set({ turn: { reply: '', offset, heardAt: at } });
}

/** Only a host records a prompt before the hook has seen it. In a terminal, the sender learns of it. */
function closeAsBlocked(update: QueueUpdate, reason: string, at: number): void {
  const [prompt] = inPhase(update.state, 'running');
  if (!prompt || !update.state.turn?.isUnread) return;
  const refusal = { receipt: 'failed', outcome: 'undelivered', reason, error: reason, endedAt: at } as const;
  finish(update, withLastAttempt(prompt, { ...refusal, isProvisional: undefined }));
  update.set({ turn: undefined, last: { outcome: 'undelivered', at } });
}

function beginRunning(
  update: QueueUpdate,
  prompt: Prompt,
  event: Arrival,
  { file, at }: { file: string; at: number },
): void {
  const isUnrecorded = prompt.phase === 'queued';
  const attempted = isUnrecorded ? withNewAttempt(prompt, { at, receipt: 'unconfirmed' }) : prompt;
  // A host records a prompt before the agent reads it. The agent's own record is proof, whatever the sender was told.
  const isProof = event.id === undefined || prompt.isTyped;
  const { after } = lastAttempt(attempted) ?? {};
  const running: Prompt = {
    ...withLastAttempt(attempted, {
      ...(isProof && { receipt: 'confirmed', reason: undefined }),
      startedAt: at,
      after: after?.file === file ? after : { file, offset: 0 },
      startOffset: event.offset,
    }),
    phase: 'running',
    excerpt: prompt.excerpt || cutExcerpt(event.text),
    isCommand: event.type === 'command' || isCommand(event.text) || undefined,
  };
  if (isUnrecorded) update.moveToFront(running);
  else update.replace(running);
}

function describeTyped(state: QueueState, { id, offset }: Arrival, at: number): Prompt {
  return {
    id: id && !findPrompt(state, id) ? id : `typed-${at.toString(36)}-${offset.toString(36)}`,
    phase: 'queued',
    source: 'terminal',
    isTyped: true,
    queuedAt: at,
    attempts: [],
  };
}

function findSender(state: QueueState, event: Arrival, file: string): Prompt | undefined {
  // One that waits is among them, since a host may die between taking a prompt and saying so.
  if (event.id !== undefined)
    return inPhase(state, 'delivered', 'queued').find((prompt) => attemptIdOf(prompt) === event.id);

  const delivered = inPhase(state, 'delivered');
  const isBefore = (prompt: Prompt): boolean => {
    const { after } = lastAttempt(prompt) ?? {};
    return after?.file === file && after.offset < event.offset;
  };
  const mayBeBefore = (prompt: Prompt): boolean =>
    isBefore(prompt) || lastAttempt(prompt)?.after?.file !== file;
  // An agent may rewrite a prompt. The place of one that was confirmed between turns is just before its record.
  const isNextRecord = (prompt: Prompt): boolean => {
    const { receipt, isSteer } = lastAttempt(prompt) ?? {};
    return (
      event.type === 'prompt' && receipt === 'confirmed' && !isSteer && !prompt.isCommand && isBefore(prompt)
    );
  };
  // The last, since an earlier one with the same words would have had its record before that one was sent.
  return (
    delivered.findLast((prompt) => prompt.digest === event.digest && mayBeBefore(prompt)) ??
    delivered.findLast(isNextRecord)
  );
}
