import { interruptChecks, noteCheck, wishForCheck } from './checks.js';
import { closeOpenTurn } from './close-turn.js';
import { conclude } from './conclude.js';
import { expire, forgetOldPrompts } from './finish.js';
import { followEvent } from './follow.js';
import { liftHold } from './hold.js';
import { enforceLimits, noteDenial } from './limits.js';
import type { Effect, Entry, Input } from './messages.js';
import { isHolding } from './questions.js';
import { adoptLimit, findRemedy, noteFailedMove, noteLook, noteMove } from './recovery.js';
import { keepBudget } from './spending.js';
import type { QueueState } from './state.js';
import { add, addCompaction, drop, noteRestart, noteSubmission, offer, resolveReceipt } from './submit.js';
import { QueueUpdate } from './update.js';

export interface Advance {
  readonly state: QueueState;
  readonly log: readonly Entry[];
  readonly effects: readonly Effect[];
}

/** The only way in which a queue changes. Write the log, store the state, and then carry out the effects. */
export function advance(state: QueueState, input: Input, now: number): Advance {
  const update = new QueueUpdate(state, now);
  expire(update);
  if ('requests' in input) update.metering = { requests: input.requests ?? [], until: Infinity };
  apply(update, input);
  if (update.log.length > 0) forgetOldPrompts(update);
  return { state: update.state, log: update.log, effects: update.effects };
}

function apply(update: QueueUpdate, input: Input): void {
  switch (input.type) {
    case 'added':
      return add(update, input);
    case 'dropped':
      return drop(update, input);
    case 'resumed':
      if (isHolding(update.state.hold)) update.set({ spentUntil: undefined });
      return liftHold(update, update.now);
    case 'looked':
      return noteLook(update, input);
    case 'moving':
      return noteMove(update, input);
    case 'not-moved':
      return noteFailedMove(update, input);
    case 'limit-reported':
      return adoptLimit(update, input);
    case 'offered':
      return offer(update, input);
    case 'submitted':
      return noteSubmission(update, input);
    case 'receipt':
      return resolveReceipt(update, input.id, input.settlement);
    case 'restarted':
      return noteRestart(update, input);
    case 'compaction':
      return addCompaction(update, input.prompt);
    case 'read':
      update.set({
        cursor: input.cursor,
        conversationId: input.conversationId ?? update.state.conversationId,
      });
      for (const event of input.events) followEvent(update, input.run, input.cursor.file, event);
      return;
    case 'conversation-left':
      closeOpenTurn(update, input.run, 'unknown');
      return update.set({
        cursor: undefined,
        conversationId: undefined,
        context: undefined,
        costSoFar: undefined,
      });
    case 'observed':
      conclude(update, input);
      return keepBudget(update, input.run);
    case 'watched': {
      const remedy = findRemedy(update.state, input.run, input.observation, update.now);
      if (remedy) update.effects.push(remedy);
      enforceLimits(update, input);
      return wishForCheck(update, input);
    }
    case 'checked':
      return noteCheck(update, input);
    case 'checks-interrupted':
      return interruptChecks(update);
    case 'denied':
      return noteDenial(update, input.denial, input.isRevoked);
    case 'time-passed':
  }
}
