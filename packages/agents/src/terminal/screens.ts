/** How an agent's terminal looks, and which keys it takes. The patterns see plain lines without trailing spaces. */
export interface ScreenDriver {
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
  /** A dialog's choices where they stand in one row, two or more spaces apart. */
  readonly buttons?: RegExp;
  /** The last line of a list that has no marker, and whose choices are picked by typing their number. */
  readonly numberKeys?: RegExp;
  /**
   * The choices that are known to allow one request and nothing more. A label that other dialogs have too needs the
   * `question`, which is the line above the choices.
   */
  readonly approvals?: readonly { readonly label: RegExp; readonly question?: RegExp }[];
  /** For an agent that can set a draft aside and bring it back exactly, both with the key `setDraftAside`. */
  readonly stash?: {
    /** Round the box: the one place for a draft is taken. */
    readonly full: RegExp;
    /** The line under a dialog that takes no keys until the box is empty. */
    readonly dialogWaits: RegExp;
    /** The line in the place of a dialog that is not drawn until then. */
    readonly dialogHidden: RegExp;
  };
  /** While its box has text, Escape clears that and leaves the turn running. */
  readonly escapeClears?: boolean;
  /** tmux's names for the keys that submit a prompt, steer a running turn, and empty the box. Without `stash`, the last loses the text. */
  readonly keys: { readonly submit: string; readonly steer: string; readonly setDraftAside: string };
  /** How many times Escape ends a turn. Default: 1. */
  readonly escapes?: number;
  /** It runs a command only from the menu that its name opens, and a space would close that. */
  readonly commandMenu?: boolean;
  /** For an agent without a transcript: the line under each turn. A framed text just above it is that turn's error. */
  readonly turnFooter?: RegExp;
  /** Default: `/compact`. */
  readonly compact?: string;
  /** What keeps a leading `!` from running a shell command. Default: a space. */
  readonly beforeBang?: string;
}

const USUAL_KEYS = { submit: 'Enter', steer: 'Enter', setDraftAside: 'C-c' };
// For agents that trim a prompt before they look for the `!`.
const WORD_JOINER = '\u2060';

export const claudeScreen: ScreenDriver = {
  box: /^───.*\n❯\s?(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$(?!\n.*enter to return)/dgm,
  otherView: /\bclaude agents\s*$/,
  approvals: [
    {
      label: /^Yes$/,
      question:
        /^Do you want to (proceed|make this edit to .*|(create|overwrite) .*|allow Claude to fetch this content)\?$/,
    },
    { label: /^Yes, manually approve edits$/ },
  ],
  stash: {
    full: /\bdraft stashed\b/,
    dialogWaits: /^\s*Send or clear your message to answer\b/,
    dialogHidden: /\bIt shows once you send or clear\b/,
  },
  keys: { ...USUAL_KEYS, setDraftAside: 'C-s' },
};

export const codexScreen: ScreenDriver = {
  box: /^› ?(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$/dgm,
  approvals: [{ label: /^Yes, (proceed|just this once|implement this plan)( \(y\)| {2}.*)?$/ }],
  // Tab approves nothing if a dialog appears.
  keys: { ...USUAL_KEYS, submit: 'Tab' },
};

export const geminiScreen: ScreenDriver = {
  box: /^───+\n(?:.*\n){1,4}? [>*](?: |$)(?<text>.*(?:\n+ {3}.*)*)/dgm,
  cursorStrays: true,
  placeholder: /^ {2}(Type your message|Press '\w+' for \w+ mode)/,
  approvals: [{ label: /^(Allow once|Yes, manually accept edits)$/ }],
  working: /^✦ {2}Working|^ [^\w\s>].*\(esc to cancel, \d/mu,
  compact: '/compress',
  keys: USUAL_KEYS,
};

export const qwenScreen: ScreenDriver = {
  box: /^───.*\n[>*](?: |$)(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$/dgm,
  cursorStrays: true,
  placeholder: /^ {2}\S/,
  working: /^◐|^ {2}[^\w\s>◆].*\(\d.* · esc to cancel\)/mu,
  dialogTop: /^ {2}\? /,
  // "Yes, restore previous mode" can be a mode that never asks.
  approvals: [{ label: /^Yes, (allow once|and manually approve edits)$/ }],
  escapeClears: true,
  compact: '/compress',
  keys: USUAL_KEYS,
};

export const opencodeScreen: ScreenDriver = {
  box: /(?<!^ *┃[^┃\n]*\n)^(?<indent> *)┃(?: {3}.*)?\n\k<indent>┃ {0,2}(?<text>.*(?:\n\k<indent>┃.*)*?)\n\k<indent>┃.*\n\k<indent>┃ {2}(?!Shell\b)\S.*\n(?<edge>\k<indent>╹▀*)/dgm,
  placeholder: /^Ask anything/,
  turnFooter: /^ *▣ /,
  commandMenu: true,
  working: /╹.*\n.*\besc (again to )?interrupt/,
  dialogTop: /┃ +△ /,
  buttons: /Allow once( {2,}Allow always)? {2,}Reject|Confirm {2,}Cancel/,
  numberKeys: /select {2}enter submit {2}esc dismiss/,
  approvals: [{ label: /^Allow once$/ }],
  keys: USUAL_KEYS,
  escapes: 2,
};

export const copilotScreen: ScreenDriver = {
  box: /^───.*\n❯ ?(?<text>.*(?:\n(?: {2}.*)?)*?)\n───+$/dgm,
  working: /─\n ?[◉◎○●∙] .*\besc\b/,
  approvals: [
    {
      label: /^Yes$/,
      question:
        /^Do you want to (run this command|use this tool|allow this|(create|edit|update|delete) .*)\??$/,
    },
    { label: /^Accept plan and continue in Interactive execution mode \(Manual Approval\b/ },
  ],
  keys: USUAL_KEYS,
  escapes: 2,
  beforeBang: WORD_JOINER,
};

export const piScreen: ScreenDriver = {
  // Its menus stand between the same two rules, and begin with an empty row.
  box: /^──.*─\n(?<text>|.+(?:\n(?!──).*)*?)\n──.*─$/dgm,
  working: /^── [⠀-⣿] |^ [⠀-⣿] .*\(escape to cancel\)/m,
  keys: USUAL_KEYS,
  beforeBang: WORD_JOINER,
};
