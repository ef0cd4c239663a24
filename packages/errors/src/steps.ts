/** What a step is about. Each action requires those that it cannot do without. */
interface Details {
  readonly agent?: string;
  readonly variable?: string;
  readonly session?: string;
  readonly schedule?: string;
  readonly host?: string;
  readonly folder?: string;
  readonly program?: string;
  /** The ids of prompts. */
  readonly prompts?: readonly string[];
  /** The ids of Doctor's checks. */
  readonly checks?: readonly string[];
  /** An option's name in the library, such as `compactAt`. */
  readonly option?: string;
  readonly value?: string;
  readonly allAgents?: boolean;
  readonly whenIdle?: boolean;
  readonly fresh?: boolean;
  readonly failed?: boolean;
}

type Action<Name extends string, Needs extends keyof Details = never> = Details &
  Required<Pick<Details, Needs>> & { readonly action: Name };

/** A step that would mend an error. An app can offer it as a button. More actions may be added. */
export type SuggestedFix =
  | Action<'login', 'agent'>
  | Action<'set-variable'>
  | Action<'explain-variable', 'variable'>
  | Action<'start-session'>
  | Action<'restart-session', 'session'>
  | Action<'restart-stale'>
  | Action<'restore-sessions'>
  | Action<'remove-session', 'session'>
  | Action<'attach', 'session'>
  | Action<'interrupt', 'session'>
  | Action<'resume-queue', 'session'>
  | Action<'empty-queue'>
  | Action<'resend-prompts', 'session'>
  | Action<'resume-schedule', 'schedule'>
  | Action<'repair-sessions'>
  | Action<'run-doctor'>
  | Action<'start-daemon'>
  | Action<'restart-daemon'>;

/** Something else that advice may name: a place to look, an option, or a step that is left to the user. */
export type Mention =
  | Action<'set-option', 'option'>
  | Action<'stop-session'>
  | Action<'run-agent', 'agent'>
  | Action<'run-command', 'session'>
  | Action<'list-sessions'>
  | Action<'list-agents'>
  | Action<'list-agent-options', 'agent'>
  | Action<'show-logs'>
  | Action<'show-history'>
  | Action<'show-drift'>
  | Action<'show-check-output'>
  | Action<'locate-program', 'program'>
  | Action<'empty-trash'>
  | Action<'repair-launcher'>
  | Action<'install-daemon'>
  | Action<'run-daemon'>
  | Action<'open-page'>
  | Action<'install-on-host', 'host'>
  | Action<'link-slack'>
  | Action<'unlink-slack'>;

export type Step = SuggestedFix | Mention;

/** How one interface names each step: as a noun phrase, which can follow "Use" or begin a sentence. */
export type Wording = {
  readonly [Name in Step['action']]: (step: Extract<Step, { action: Name }>) => string;
};

// A record, so that the compiler notices a missing action.
const FIXES: Record<SuggestedFix['action'], true> = {
  login: true,
  'set-variable': true,
  'explain-variable': true,
  'start-session': true,
  'restart-session': true,
  'restart-stale': true,
  'restore-sessions': true,
  'remove-session': true,
  attach: true,
  interrupt: true,
  'resume-queue': true,
  'empty-queue': true,
  'resend-prompts': true,
  'resume-schedule': true,
  'repair-sessions': true,
  'run-doctor': true,
  'start-daemon': true,
  'restart-daemon': true,
};

export function isFix(part: string | Step): part is SuggestedFix {
  return typeof part !== 'string' && Object.hasOwn(FIXES, part.action);
}

export function wordStep(step: Step, wording: Wording): string {
  return (wording[step.action] as (step: Step) => string)(step);
}
