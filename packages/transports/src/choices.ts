// Both transports name a dialog's choices as the terminal driver does. Its errors reach callers as a session's.
import { adviceOf, advise, type Advice } from '@slipway/errors';
import { SessionError } from '@slipway/session-store';
import {
  findChoice as findAmong,
  readAnswer as readKind,
  requireDialog as requireOpen,
  TerminalError,
  type Answer,
  type ReadAnswer,
} from '@slipway/terminal-driver';
import type { Dialog, Observation } from './transport.js';

/** The dialog that an answer is meant for. */
export function requireDialog<Open extends Dialog>(
  { record }: Observation,
  dialog: Open | undefined,
  dialogId?: string,
): Open {
  try {
    return requireOpen(record.name, dialog, dialogId);
  } catch (error) {
    return throwAsSessionError(error);
  }
}

/** The index of the one choice that `word` names, or an error that lists them and ends with `otherAnswers`. */
export function findChoice(word: string, choices: readonly string[], otherAnswers: string): number {
  try {
    return findAmong(word, choices, otherAnswers);
  } catch (error) {
    return throwAsSessionError(error);
  }
}

/** An answer by its kind, or an error if the dialog does not take that. */
export function readAnswer(answer: Answer, dialog: Dialog): ReadAnswer {
  try {
    return readKind(answer, dialog);
  } catch (error) {
    return throwAsSessionError(error);
  }
}

export function throwAsSessionError(error: unknown, moreAdvice?: Advice): never {
  if (!(error instanceof TerminalError)) throw error;
  throw new SessionError(error.code, error.message, advise`${adviceOf(error)}${moreAdvice}`);
}
