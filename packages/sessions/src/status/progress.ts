import { statSync } from 'node:fs';
import { toIso } from '@slipway/history';
import {
  attemptIdOf,
  inPhase,
  lastAttempt,
  limitsOf,
  listWaiting,
  type QueueState,
} from '@slipway/prompt-queue';
import { describeRun, type Context, type SessionStatus } from '@slipway/session-core';
import { isCrashExit } from '@slipway/supervisor';
import type { Observation } from '@slipway/transports';

const STALLED_MS = 15 * 60_000;

/** How long its turn has taken, and whether anything still happens. */
export function describeProgress(
  context: Context,
  { record, turn, exit }: Observation,
  queue: QueueState,
): Pick<SessionStatus, 'turnSince' | 'timeLimit' | 'stalled' | 'checking'> | undefined {
  if (queue.prompts.length === 0) return undefined;
  const checking = (record.desired === 'running' && inPhase(queue, 'checking').length > 0) || undefined;
  // A crash is reported as one.
  if (exit) return { checking, stalled: (!isCrashExit(exit) && listWaiting(queue).length > 0) || undefined };
  const [prompt] = inPhase(queue, 'running');
  if (!prompt || !queue.turn || (turn !== 'working' && turn !== 'waiting')) return { checking };

  const { heardAt } = queue.turn;
  const file = context.transportOf(record).findConversationFile(record);
  const writtenAt = file === undefined ? undefined : statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const { maxTimeMs } = limitsOf(describeRun(context, record), prompt);
  return {
    checking,
    timeLimit: maxTimeMs
      ? {
          usedMs: queue.clock?.attemptId === attemptIdOf(prompt) ? queue.clock.workedMs : 0,
          mostMs: maxTimeMs,
        }
      : undefined,
    // A dialog follows the call that it is about.
    turnSince: toIso(turn === 'waiting' ? heardAt : (lastAttempt(prompt)?.startedAt ?? heardAt)),
    stalled: (writtenAt !== undefined && context.now() - writtenAt > STALLED_MS) || undefined,
  };
}
