// The host's turn, as a pure state machine. `host.ts` feeds it and carries out its effects.
import type { Ending, JournalRecord } from '../journal/records.js';

export interface Prompt {
  readonly id: string;
  readonly text: string;
  /** The paths of its attachments. */
  readonly files?: readonly string[];
}

export type TurnState =
  /** `opening`: the agent is being started. */
  | { readonly phase: 'opening' | 'closed'; readonly dialogId?: undefined }
  /** An agent's background task can ask for permission between turns. */
  | { readonly phase: 'idle'; readonly dialogId?: string }
  /** The prompt is being written down, and the agent does not have it yet. */
  | {
      readonly phase: 'recording';
      readonly prompt: Prompt;
      readonly isCancelled: boolean;
      readonly dialogId?: undefined;
    }
  | {
      readonly phase: 'running';
      readonly promptId: string;
      /** The agent has begun it by itself. */
      readonly isOwn?: boolean;
      readonly isAnswered: boolean;
      readonly isCancelled: boolean;
      readonly dialogId?: string;
    };

export type TurnInput =
  | { readonly type: 'opened' | 'recorded' | 'not-recorded' | 'heard-from-agent' | 'cancel' }
  | { readonly type: 'prompt'; readonly prompt: Prompt }
  | { readonly type: 'asked' | 'dialog-settled'; readonly dialogId: string }
  /** The agent has answered `session/prompt`, with a result or an error. */
  | { readonly type: 'finished'; readonly promptId: string; readonly ending: Ending }
  | { readonly type: 'cancel-overdue' | 'own-turn-began'; readonly promptId: string }
  | { readonly type: 'own-turn-ended'; readonly error?: string }
  | { readonly type: 'closing'; readonly reason: string };

export type TurnEffect =
  | { readonly type: 'record-prompt' | 'send-prompt'; readonly prompt: Prompt }
  | { readonly type: 'write'; readonly record: JournalRecord }
  | { readonly type: 'send-cancel'; readonly promptId: string }
  | { readonly type: 'withdraw-dialog'; readonly dialogId: string }
  | { readonly type: 'replace-agent' };

type Step = readonly [TurnState, ...TurnEffect[]];

const IDLE: TurnState = { phase: 'idle' };
const CANCELLED: Ending = { stopReason: 'cancelled' };

const write = (record: JournalRecord): TurnEffect => ({ type: 'write', record });
const endTurn = (ending: Ending): TurnEffect => write({ type: 'ended', ...ending });

export function takesPrompt({ phase, dialogId }: TurnState): boolean {
  return phase === 'idle' && dialogId === undefined;
}

/** The next state, and then what to do. An input that does not fit the state changes nothing. */
export function advance(state: TurnState, input: TurnInput): Step {
  switch (input.type) {
    case 'opened':
      return [state.phase === 'opening' ? IDLE : state];
    case 'prompt':
      if (!takesPrompt(state)) return [state];
      return [
        { phase: 'recording', prompt: input.prompt, isCancelled: false },
        { type: 'record-prompt', prompt: input.prompt },
      ];
    case 'not-recorded':
      return [state.phase === 'recording' ? IDLE : state];
    case 'recorded':
      if (state.phase !== 'recording') return [state];
      if (state.isCancelled) return [IDLE, endTurn(CANCELLED)];
      return [
        { phase: 'running', promptId: state.prompt.id, isAnswered: false, isCancelled: false },
        { type: 'send-prompt', prompt: state.prompt },
      ];
    case 'heard-from-agent':
      return state.phase === 'running' ? [{ ...state, isAnswered: true }, ...noteAnswer(state)] : [state];
    case 'asked':
      return openDialog(state, input.dialogId);
    case 'dialog-settled':
      if (state.dialogId !== input.dialogId) return [state];
      return [{ ...state, dialogId: undefined }, write({ type: 'dialog-closed', id: input.dialogId })];
    case 'cancel':
      return cancel(state);
    case 'finished':
      if (state.phase !== 'running' || state.promptId !== input.promptId) return [state];
      // A hook's refusal is no answer from the agent.
      return [
        IDLE,
        ...(input.ending.stopReason === 'blocked' ? [] : noteAnswer(state)),
        ...closeDialog(state),
        endTurn(input.ending),
      ];
    case 'own-turn-began': {
      if (state.phase !== 'idle') return [state];
      const { promptId } = input;
      return [
        { ...state, phase: 'running', promptId, isOwn: true, isAnswered: true, isCancelled: false },
        write({ type: 'began' }),
      ];
    }
    case 'own-turn-ended': {
      if (state.phase !== 'running' || !state.isOwn) return [state];
      const { error } = input;
      const ending = state.isCancelled
        ? CANCELLED
        : { stopReason: error === undefined ? 'end_turn' : 'error', error };
      return [IDLE, ...closeDialog(state), endTurn(ending)];
    }
    case 'cancel-overdue':
      if (state.phase !== 'running' || state.promptId !== input.promptId || !state.isCancelled)
        return [state];
      return [{ phase: 'opening' }, endTurn(CANCELLED), { type: 'replace-agent' }];
    case 'closing': {
      const isInTurn = state.phase === 'recording' || state.phase === 'running';
      const ending = isInTurn ? [endTurn({ stopReason: 'agent_ended', error: input.reason })] : [];
      return [{ phase: 'closed' }, ...closeDialog(state), ...ending];
    }
  }
}

function noteAnswer({ isAnswered, promptId }: Extract<TurnState, { phase: 'running' }>): TurnEffect[] {
  return isAnswered ? [] : [write({ type: 'answered', id: promptId })];
}

function openDialog(state: TurnState, dialogId: string): Step {
  const canAsk = state.phase === 'idle' || (state.phase === 'running' && !state.isCancelled);
  if (!canAsk || state.dialogId !== undefined) return [state, { type: 'withdraw-dialog', dialogId }];
  return [{ ...state, dialogId }, write({ type: 'dialog-opened', id: dialogId })];
}

function closeDialog({ dialogId }: TurnState): TurnEffect[] {
  return dialogId === undefined
    ? []
    : [write({ type: 'dialog-closed', id: dialogId }), { type: 'withdraw-dialog', dialogId }];
}

function cancel(state: TurnState): Step {
  if (state.phase === 'recording') return [{ ...state, isCancelled: true }];
  if (state.phase === 'idle') return [IDLE, ...closeDialog(state)];
  if (state.phase !== 'running' || state.isCancelled) return [state];
  return [
    { ...state, isCancelled: true, dialogId: undefined },
    { type: 'send-cancel', promptId: state.promptId },
    ...closeDialog(state),
  ];
}
