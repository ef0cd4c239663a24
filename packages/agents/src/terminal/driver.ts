import type { ChoiceTools } from '../choices.js';
import type { TranscriptReader } from '../transcript/reader.js';

/** A running agent, as its pane shows it. */
export interface TerminalView {
  /** The pane's process, then its descendants: the agent may run under a wrapper. */
  readonly pids: Iterable<number>;
  /** The files that one of them has open for writing. Default: they are looked up at once, which is slow without /proc. */
  readonly openFiles?: (pid: number) => readonly string[];
  readonly title: string;
  readonly configFolder: string;
  /** When it was started. Files from before belong to another process with the same id. */
  readonly since: number;
  /** The conversation that is on record. */
  readonly conversation?: { readonly id: string; readonly file?: string };
}

export interface Sighting {
  /** A file, if all of this holds for as long as that is unchanged. */
  readonly source?: string;
  /** Absent while it starts and during its start-up dialogs, and for an agent that shows this only on its screen. */
  readonly status?: 'idle' | 'working' | 'waiting';
  /** `file` is absent until the first prompt. */
  readonly conversation?: { readonly id: string; readonly file?: string };
}

/** A launch that nobody may be watching. */
export interface NoticeTools extends Pick<
  ChoiceTools,
  'env' | 'cwd' | 'args' | 'readConfig' | 'findRepositories'
> {
  readonly configFolder: string;
}

/** `args` go before the user's, and `vars` count only where the environment lacks them. */
export interface QuietLaunch {
  readonly args: readonly string[];
  readonly vars?: Readonly<Record<string, string>>;
}

export interface TerminalDriver {
  /** Where its transcript names its permission mode, as the first group. The last match holds. */
  readonly modePattern?: RegExp;
  /** For an agent that attaches no file from outside its workspace: a folder of its own from which it does. */
  findReadableFolder?(configFolder: string, transcript?: string): string | undefined;
  /** The name of its format in @slipway/transcripts, which is the built-in agent's id. */
  readonly transcript: string;
  /** On demand, since a plain launch reads no transcript. */
  loadTranscriptReader(): Promise<TranscriptReader>;
  /** Its transcript can show the end of a turn that then goes on, as with a retry. */
  readonly endsEarly?: boolean;
  /** Its transcript has the size of the model's context, and not only how much is used. */
  readonly tellsContextSize?: boolean;
  /** Nothing says which conversation a process has, so after `/clear` a prompt is looked for in the files beside the old one. */
  readonly idOfTranscript?: (file: string) => string | undefined;
  /** `observe` asks for the open files of its processes. */
  readonly readsOpenFiles?: boolean;
  /** Characters that would keep a prompt from being submitted. */
  readonly unsendable?: RegExp;
  /** Commands after which it is in a new conversation that it does not show yet. */
  readonly silentResets?: RegExp;
  configFolder(env: Readonly<Record<string, string | undefined>>): string;
  /** What keeps away its offers that would wait for a key, except those that the user has a setting for. */
  avoidNotices?(tools: NoticeTools): QuietLaunch;
  /** Whether its start in that folder would wait at a dialog about trust, or at its first set-up. */
  asksForTrust?(tools: NoticeTools): boolean;
  /** The arguments for a new conversation, and its id if `proposedId` can be given to the agent. */
  start(args: readonly string[], proposedId: string): { args: string[]; id?: string };
  resume(args: readonly string[], id: string): string[];
  /** The arguments without those that choose a conversation, such as `--resume ID`. */
  withoutConversation(args: readonly string[]): string[];
  /** The transcript of a conversation, if it has been prompted. */
  findTranscript?(configFolder: string, id: string): string | undefined;
  /** Whether a transcript holds enough to be resumed. Default: yes. */
  isResumable?(file: string): boolean;
  observe(view: TerminalView): Sighting;
}

/** For reading files that another process may be changing. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
