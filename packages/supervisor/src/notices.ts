import { isCrash } from './revival.js';
import type { Status } from './types.js';

/** Something that a person may want to hear of. */
export interface Notice {
  /** `blocked`: it cannot be started, and is tried again. `unknown`: the probe keeps failing. */
  readonly type:
    | 'waiting'
    | 'crashed'
    | 'gave-up'
    | 'blocked'
    | 'unknown'
    | 'restarted'
    | 'error'
    | 'stalled'
    | 'held'
    | 'resumed'
    | 'moved'
    | 'turn-ended';
  readonly session: string;
  readonly message: string;
  /** For a notice about one turn. */
  readonly turnId?: string;
  readonly outcome?: string;
  readonly cause?: string;
}

/** Gives a function that takes each poll's statuses, and returns the notices that have not been given yet. */
export function createNoticeFilter(): (statuses: readonly Status[]) => Notice[] {
  let notifiedKeys = new Set<string>();
  let unknownBefore = new Set<string>();
  return (statuses) => {
    // One failed probe is not worth telling.
    const standing = statuses
      .flatMap(standingNotices)
      .filter(({ type, session }) => type !== 'unknown' || unknownBefore.has(session));
    const fresh = standing.flatMap(({ key, ...notice }) => (notifiedKeys.has(key) ? [] : [notice]));
    notifiedKeys = new Set(standing.map(({ key }) => key));
    unknownBefore = new Set(statuses.flatMap(({ name, state }) => (state === 'unknown' ? [name] : [])));
    return fresh;
  };
}

/** What holds for a session now. Each is given once for each `key`. */
function standingNotices(status: Status): (Notice & { key: string })[] {
  const { name: session, state, dialog, exit, problem, startedAt } = status;
  const notices: (Notice & { key: string })[] = [];
  const add = (type: Notice['type'], message: string, key = startedAt): unknown =>
    notices.push({ type, session, message: `${session} ${message}`, key: `${session} ${type} ${key}` });

  if (dialog)
    add(
      'waiting',
      `is waiting at ${dialog.choices.length > 0 ? 'a dialog' : 'a screen that is not its input box'}:\n${endOf(dialog.text)}`,
      dialog.id,
    );
  if (status.stalled) add('stalled', describeStall(status), status.turnSince ?? startedAt);
  if (isCrash(status))
    add('crashed', `crashed with ${exit?.signal ? `signal ${exit.signal}` : `status ${exit?.code}`}`);
  if (problem?.code === 'RESTART_LIMIT') add('gave-up', `is left alone. ${problem.message}`);
  else if (problem && state === 'unknown') add('unknown', `cannot be seen: ${problem.message}`);
  else if (problem && (state === 'running' || state === 'starting'))
    add('blocked', `has a problem: ${problem.message}`);
  else if (problem && state !== 'stopped')
    add('blocked', `${status.blocked ? 'is blocked on its credential' : 'cannot start'}: ${problem.message}`);
  return notices;
}

/** What follows a stalled session's name in a sentence. */
export function describeStall({ state, queued = 0 }: Pick<Status, 'state' | 'queued'>): string {
  return state === 'exited'
    ? `has exited, and ${queued === 1 ? 'a prompt waits' : `${queued} prompts wait`} for it`
    : 'is stalled: its turn has written nothing for 15 minutes';
}

const MOST_DIALOG_CHARS = 2000;

function endOf(text: string): string {
  return text.length > MOST_DIALOG_CHARS
    ? `[${text.length - MOST_DIALOG_CHARS} characters before this are not shown]\n${text.slice(-MOST_DIALOG_CHARS)}`
    : text;
}
