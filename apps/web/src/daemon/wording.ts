// An error's advice comes as data. Here it is put in terms of the page.
import { ClientError, type Failure } from '@slipway/client';
import type { AgentSettings } from '@slipway/client/settings';
import { cliWording, plainWording, wordHint, type Hint, type Wording } from '@slipway/errors';
import { AGENT_FIELDS, TURN_FIELDS } from '../sessions/setting-fields.js';

export const POLICIES: Record<NonNullable<AgentSettings['approve']>, string> = {
  ask: 'Ask me',
  none: 'Deny everything',
  reads: 'Allow only reading',
  all: 'Allow everything',
};

/** The fields whose label is not simply their name. */
const LABELS: Record<string, string> = {
  cwd: 'Folder',
  approve: 'Approval policy',
  base: 'Start from',
  setup: 'Setup command',
  prompt: 'First prompt',
  timeZone: 'Time zone',
  text: 'The text',
  worktree: 'Work in a new git worktree',
  fresh: 'New conversation',
  if: 'Only if',
  onChange: 'Only when its output has changed',
  ...Object.fromEntries(
    [...AGENT_FIELDS, ...TURN_FIELDS].map(({ key, label }) => [key, label.split(',')[0]]),
  ),
};

export const labelOf = (field: string): string =>
  LABELS[field] ?? field.charAt(0).toUpperCase() + field.slice(1);

const BY_CODE: Record<string, string> = {
  UNAUTHORIZED: 'This window is not signed in, so nothing was done. The note at the top says how to sign in.',
  NO_ANSWER: 'The daemon does not answer. What you have typed is kept, so try again when it is back.',
};

// What the page has no control for keeps its command.
const pageWording: Wording = {
  ...cliWording,
  login: () => '“Log in” in Doctor',
  'set-variable': () => '“Add variable” under Variables',
  'explain-variable': () => '“Explain” under Variables',
  'locate-program': () => '“Explain” under Variables',
  'start-session': () => '“New session”',
  'restart-session': ({ fresh, whenIdle }) =>
    fresh ? '“New conversation”' : whenIdle ? '“Restart when idle”' : '“Restart”',
  'restart-stale': () => '“Restart when idle” under Today',
  'restore-sessions': () => '“Restart”',
  'stop-session': () => '“Stop”',
  'remove-session': () => '“Remove session”',
  attach: () => '“Terminal”',
  interrupt: () => '“Interrupt”',
  'resume-queue': () => '“Resume queue”',
  'resend-prompts': () => '“Send again”',
  'empty-trash': () => 'the fix of “Trash” in Doctor',
  'repair-launcher': () => 'the fix of “Launcher” in Doctor',
  'list-agents': () => 'Doctor',
  'empty-queue': () => '“Cancel” on its queued prompts',
  'resume-schedule': () => '“Resume” on that schedule',
  'repair-sessions': () => 'the fix of “Sessions” in Doctor',
  'run-doctor': () => 'Doctor',
  'list-sessions': () => 'Sessions',
  'show-logs': () => "the session's page",
  'show-history': () => 'Today',
  'show-drift': () => 'Today',
  'show-check-output': () => '“What it ran”',
  'set-option'(step) {
    const { option, value = '' } = step;
    if (option === 'acp') return 'the transport ACP';
    if (option === 'force') return '“Remove anyway”';
    if (option === 'approve' && value in POLICIES)
      return `the approval policy “${POLICIES[value as keyof typeof POLICIES]}”`;
    return option in LABELS ? `“${labelOf(option)}”` : plainWording['set-option'](step);
  },
};

export const describeHint = (source: Partial<Hint>): string => wordHint(source, pageWording);

export function describeFailure(failure: Omit<Failure, 'code'> & { readonly code?: string }): string {
  const { code = '', message, issues, hintParts = [] } = failure;
  if (issues) return `${issues.map(describeIssue).join('; ')}.`;
  // The form makes only new sessions.
  const advice = hintParts.some((part) => typeof part !== 'string' && part.option === 'ensure')
    ? 'Choose another name, or remove that session first.'
    : describeHint(failure);
  return BY_CODE[code] ?? `${message}${message.endsWith('.') ? '' : '.'} ${advice}`.trim();
}

/** For whatever a request, or the page's own check of a form, has thrown. */
export const describeError = (error: unknown): string =>
  error instanceof ClientError ? describeFailure(error) : (error as Error).message;

function describeIssue({ path: [field, index], message }: NonNullable<Failure['issues']>[number]): string {
  if (field === 'rows' && index !== undefined) return `Row ${index} needs a value or a command`;
  return field === undefined ? message : `${labelOf(String(field))}: ${message}`;
}
