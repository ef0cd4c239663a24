// Whether a prompt gets another attempt, and what the agent is then told.
import type { Run } from './messages.js';
import { lastAttempt } from './questions.js';
import type { HoldCause, Outcome, Prompt, QueueState } from './state.js';

// An unknown cause may be the prompt itself, so after this many tries it makes way for the next.
const MOST_UNKNOWN_ERRORS = 6;

const CONTINUE =
  "An error of the model's service cut your last turn short. Continue where you stopped, and do not repeat what is done already.";
const BEGUN =
  'Work on the request below has begun, and was cut short. Look at what is done already, and do not repeat it.';

export interface TurnEnding {
  readonly outcome: Outcome;
  readonly holdCause?: HoldCause;
  readonly willCompact: boolean;
  /** The credential is about to be looked into. */
  readonly willLook: boolean;
  /** The agent cannot go on with the conversation that was moved to it. */
  readonly isMoveRefused: boolean;
}

/** The prompt as it waits for its next attempt, if it gets one. */
export function planReturn(
  prompt: Prompt,
  { hold, conversationId = '' }: QueueState,
  run: Run,
  ending: TurnEnding,
): Prompt | undefined {
  const { outcome, holdCause, willCompact, willLook, isMoveRefused } = ending;
  const { text, isWithdrawn, hasUsedRetry, retries } = prompt;
  if (text === undefined || isWithdrawn) return undefined;
  const { usedTools } = lastAttempt(prompt) ?? {};
  const unknownErrors = (prompt.unknownErrors ?? 0) + Number(holdCause === 'other');
  const again: Prompt = { ...prompt, phase: 'queued', unknownErrors: unknownErrors || undefined };
  const isFreeTry = hold && holdCause && !hasUsedRetry && !usedTools;
  if (isFreeTry && unknownErrors < MOST_UNKNOWN_ERRORS) return again;

  // Where Slipway keeps at the cause until it is gone, the prompt waits for that.
  const goingOn = usedTools ? { ...again, continuesIn: conversationId } : again;
  const hasFallback = run.agents !== undefined && holdCause !== undefined && holdCause !== 'other';
  if (hasFallback || isMoveRefused || (holdCause === 'auth' && run.renewal === 'repeatedly')) return goingOn;
  if (willLook) return { ...goingOn, needsRenewal: true };

  // What has used a tool may have done half its work, and goes again whole only as often as its sender allowed.
  const mayHelp = holdCause !== undefined || outcome === 'crashed' || willCompact;
  return mayHelp && retries ? { ...again, retries: retries - 1, hasUsedRetry: true } : undefined;
}

/** What the agent is sent for a prompt with this text, in the conversation that it has now. */
export function wordAttempt(
  { handOver }: QueueState,
  prompt: Prompt,
  text: string,
  { agent, conversationId }: { readonly agent: string; readonly conversationId?: string },
): string {
  const { feedback, continuesIn, isCommand } = prompt;
  if (isCommand) return text;
  const isElsewhere = handOver?.to === agent && !handOver.isGiven && handOver.from !== conversationId;
  if (!isElsewhere && continuesIn === undefined) return feedback ?? text;
  if (!isElsewhere && (continuesIn === conversationId || handOver?.isGiven)) return CONTINUE;
  const recap = isElsewhere ? handOver.recap : '';
  const parts = [recap, continuesIn === undefined ? '' : BEGUN, feedback ?? ''].filter(Boolean);
  return [...parts, parts.length > 0 ? `The request:\n${text}` : text].join('\n\n');
}
