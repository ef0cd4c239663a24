import type { BindingsReader } from './keys.js';

/** How an agent's terminal looks, and which keys it takes. The patterns see plain lines without trailing spaces. */
export interface ScreenDriver {
  /** How a prompt gives it an image, and any other file: as `@path`, or by a paste of the path alone. Default: it reads the path with a tool. */
  readonly attaches?: { readonly images?: 'mention' | 'paste'; readonly files?: 'mention' };
  /** What shows beside its box in vim's normal mode, if it drops a paste there. */
  readonly normalMode?: RegExp;
  /** What it shows while it starts, which on a busy machine can take long. */
  readonly loading?: RegExp;
  /** What it shows when a hook has blocked a prompt, if its transcript does not. It is global, and has the group `words`. */
  readonly blocked?: RegExp;
  /**
   * The box that takes prompts, and no other view or mode. The group `text` is its content, over all its rows. Where
   * something else is drawn beside the box, the group `edge` is as wide as it is. It needs the flags `dgm`.
   */
  readonly box: RegExp;
  /** The cursor may rest outside the box although that has the focus. Otherwise such a cursor means that something covers it. */
  readonly cursorStrays?: boolean;
  /** What an empty box says, where that is not dim. */
  readonly placeholder?: RegExp;
  /** In the lines round the box, or in the title: a turn is running. Absent if the agent reports that by other means. */
  readonly working?: RegExp;
  /** In the title: the box belongs to another view. */
  readonly otherView?: RegExp;
  /** The first line of a dialog that has no frame. */
  readonly dialogTop?: RegExp;
  /** The last line of a dialog under which the user's own status line is drawn. */
  readonly dialogEnd?: RegExp;
  /** A dialog's choices where they stand in one row, two or more spaces apart. */
  readonly buttons?: RegExp;
  /** The last line of a list that has no marker, and whose choices are picked by typing their number. */
  readonly numberKeys?: RegExp;
  /**
   * The choices that are known to allow one request and nothing more. A label that other dialogs have too needs the
   * `question`, which is the line above the choices.
   */
  readonly approvals?: readonly { readonly label: RegExp; readonly question?: RegExp }[];
  /** The last line of a notice that only Enter gets past. The group `choice` says what that does. */
  readonly noticeKey?: RegExp;
  /** Dialogs that take several choices or a text. `question` and `feedback` see the screen's filled lines, without frames. */
  readonly forms?: {
    /** It shows a question of the model's. */
    readonly question: RegExp;
    /** It shows a request for approval with a field for feedback. */
    readonly feedback?: RegExp;
    /** The label of the row that takes a text, while that is empty. */
    readonly emptyField?: RegExp;
    /** The label of the row that submits the ticked boxes, if there is such a row. */
    readonly submitRow?: RegExp;
    /** The key that submits them. Default: Enter. */
    readonly submitKey?: string;
    /** After a text it moves on twice, past the next question. */
    readonly textSkipsNext?: boolean;
    /** Rows have no marker, and are picked or ticked by typing their number. */
    readonly byNumber?: boolean;
  };
  /** For an agent that can set a draft aside and bring it back exactly, both with the key `setDraftAside`. */
  readonly stash?: {
    /** Round the box: the one place for a draft is taken. */
    readonly full: RegExp;
    /** The line under a dialog that takes no keys until the box is empty. */
    readonly dialogWaits: RegExp;
    /** The line in the place of a dialog that is not drawn until then. */
    readonly dialogHidden: RegExp;
  };
  /** At a usage limit: a choice that only its menu has, and the line under the box while it means to go on at the reset. Escape ends both. */
  readonly limit?: { readonly menuChoice: RegExp; readonly countdown: RegExp };
  /** While its box has text, Escape clears that and leaves the turn running. */
  readonly escapeClears?: boolean;
  /** tmux's names for the keys that submit a prompt, steer a running turn, and empty the box. Without `stash`, the last loses the text. */
  readonly keys: { readonly submit: string; readonly steer: string; readonly setDraftAside: string };
  /** Reads the user's key bindings, which may move those keys. On demand, since a plain launch presses none. */
  loadBindingsReader?(): Promise<BindingsReader>;
  /** Where they are, for an agent without a `TerminalDriver`. */
  configFolder?(env: Readonly<Record<string, string | undefined>>): string;
  /** How many times Escape ends a turn. Default: 1. */
  readonly escapes?: number;
  /** It runs a command only from the menu that its name opens, and a space would close that. */
  readonly commandMenu?: boolean;
  /** For an agent without a transcript: the line under each turn. A framed text just above it is that turn's error. */
  readonly turnFooter?: RegExp;
  /** Default: `/compact`. */
  readonly compact?: string;
  /** Prompts of which it would keep only an attachment, unless a word joiner leads them. */
  readonly dropsWords?: RegExp;
  /** What keeps a leading `!` from running a shell command. Default: a space. */
  readonly beforeBang?: string;
}

export const USUAL_KEYS: ScreenDriver['keys'] = { submit: 'Enter', steer: 'Enter', setDraftAside: 'C-c' };
// For agents that trim a prompt before they look for the `!`.
export const WORD_JOINER = '\u2060';
