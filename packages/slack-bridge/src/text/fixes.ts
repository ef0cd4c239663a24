// The people in a channel may have no shell on the session's machine, so a fix says who has to act, and names no command.
import type { SuggestedFix } from '@slipway/errors';

const TASKS: Record<SuggestedFix['action'], string> = {
  login: 'log the agent in',
  'set-variable': 'store the variable that it needs',
  'explain-variable': 'look into its environment',
  'start-session': 'start the session',
  'restart-session': 'restart it',
  'restart-stale': 'restart it',
  'restore-sessions': 'restore it',
  'remove-session': 'repair or remove the session',
  attach: 'look at its terminal',
  interrupt: 'interrupt it',
  'resume-queue': 'resume its queue',
  'empty-queue': 'empty its queue',
  'resend-prompts': 'send those prompts again',
  'resume-schedule': 'resume that schedule',
  'repair-sessions': "repair the session's files",
  'run-doctor': 'run the health check',
  'start-daemon': 'start the daemon',
  'restart-daemon': 'restart the daemon',
};

/** The text, followed by its fix if it has one that is known here. */
export function withFix(text: string, fix?: SuggestedFix): string {
  const task = fix && TASKS[fix.action];
  if (!task) return text;
  return `${text}${/[.!?]$/.test(text) ? '' : '.'} Ask someone with access to its machine to ${task}.`;
}
