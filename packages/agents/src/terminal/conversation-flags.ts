import type { TerminalDriver } from './driver.js';

interface Flags {
  /** The user's own flags that choose a conversation. */
  readonly choosing: RegExp;
  /** Those of them that take the next word. */
  readonly withValue: RegExp;
  /** What resumes a conversation by its id. */
  readonly resume: string;
  /** The flag with which it stores no conversation, and so takes no id. */
  readonly keepsNone?: string;
}

/** The arguments without the flags that choose a conversation, and their values. */
export function dropFlags(
  args: readonly string[],
  { choosing, withValue }: Pick<Flags, 'choosing' | 'withValue'>,
): string[] {
  return args.filter(
    (word, index) => !choosing.test(word) && (word.startsWith('-') || !withValue.test(args[index - 1] ?? '')),
  );
}

/** For an agent that takes the id of a new conversation as `--session-id`. */
export function byConversationFlags(
  flags: Flags,
): Pick<TerminalDriver, 'start' | 'resume' | 'withoutConversation'> {
  return {
    start: (args, id) =>
      args.some((word) => flags.choosing.test(word) || word === flags.keepsNone)
        ? { args: [...args] }
        : { args: ['--session-id', id, ...args], id },
    resume: (args, id) => [flags.resume, id, ...dropFlags(args, flags)],
    withoutConversation: (args) => dropFlags(args, flags),
  };
}

export const USUAL_FLAGS: Flags = {
  choosing: /^(--session-id|--resume|-r|--continue|-c|--fork-session|--from-pr)(=|$)/,
  withValue: /^(--session-id|--resume|-r|--from-pr)$/,
  resume: '--resume',
};
