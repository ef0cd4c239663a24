import type { AuthVerdict, ProbeTools } from './auth.js';
import type { AskingTools, ChoiceTools, Enforcement, StartTools } from './choices.js';
import type { Provider } from './credentials.js';
import type { TerminalDriver } from './terminal/driver.js';
import type { ScreenDriver } from './terminal/screen.js';

export interface Agent {
  readonly id: string;
  /** For people: "Claude Code". */
  readonly name: string;
  /** The built-in agent whose behaviour it has: its own id, or the one that it extends. */
  readonly family?: string;
  /** The program and arguments for a terminal. */
  readonly command?: readonly string[];
  /** The program and arguments that speak the Agent Client Protocol on stdio. */
  readonly acp?: readonly string[];
  /** The variables from which it takes a key. */
  readonly credentials: readonly string[];
  /** The variables that say where a key is sent. They must travel with it. */
  readonly endpoints: readonly string[];
  /** For each of its providers, the variables and switches that compete as the credential. */
  readonly providers?: readonly Provider[];
  /** The variable that moves the folder in which it keeps its login. */
  readonly configVariable?: string;
  /** Further variables that a second account needs, where `configVariable` does not move the login too. */
  readonly loginVariables?: readonly string[];
  /** Where one of those is an XDG folder, which other programs use too: what in it is the agent's. */
  readonly ownFolders?: readonly string[];
  /** It extends another agent, and so needs a config folder of its own. */
  readonly separateAccount?: boolean;
  /** The commands that install the program and its ACP adapter. */
  readonly install?: { readonly command?: readonly string[]; readonly acp?: readonly string[] };
  /** The newest versions of the program and its ACP adapter that the tests run. */
  readonly tested?: { readonly command?: string; readonly acp?: string };
  /** The arguments that make the ACP adapter run its own copy of the program. */
  readonly adapterCli?: readonly string[];
  /** The first arguments that its own ACP adapter reads. It ignores all others, and does not pass them on. */
  readonly adapterArguments?: RegExp;
  /** Matches its arguments, joined by spaces, if they make it act without asking. */
  readonly skipsAsking?: RegExp;
  /** For an agent with no `terminal`: the arguments without those that choose a conversation. */
  withoutConversation?(args: readonly string[]): string[];
  /** The program's arguments for signing in. Empty where it asks by itself when it starts. */
  readonly login?: readonly string[];
  /** What makes its program print one reply to the prompt that follows, with no tools, no transcript and no long retries. */
  readonly oneReply?: { readonly args: readonly string[]; readonly vars?: Readonly<Record<string, string>> };
  /** How a subscriber gets a token that needs no refreshing, and where it goes. */
  readonly longLivedToken?: { readonly command: string; readonly variable: string };
  /** How its sessions run when a start does not say. Default: in a terminal, if it has a `command`. */
  readonly transport?: 'terminal' | 'acp';
  /** Over ACP it runs commands without ever asking, so no approval policy can hold. */
  readonly neverAsks?: boolean;
  /** Its requests over ACP do not say which MCP server they are for, so no rule can name one. */
  readonly hidesMcpServers?: boolean;
  /** Its ACP program does not start the MCP servers that it is given. */
  readonly ignoresMcpServers?: boolean;
  /** It fills in `${NAME}` in those servers itself, and would put a value that it was given into an argv. */
  readonly expandsMcpVariables?: boolean;
  /** Set for ACP turns that must ask before they act, where no mode does that. `planAskFirst` also keeps the user's own rules. */
  readonly askFirst?: Readonly<Record<string, string>>;
  /** Works out the variables that make it ask, from its own settings. */
  planAskFirst?(tools: AskingTools): Promise<Record<string, string>>;
  /** Matches the remarks that it sends over ACP as if they were the model's text. */
  readonly acpNotices?: RegExp;
  /** Matches an error that it sends over ACP as the model's last text, before it ends the turn normally. */
  readonly acpFailures?: RegExp;
  /** Over ACP it says nothing of a failed turn, so its own transcript is read. That is in a subfolder of this one. */
  acpTranscripts?(env: Readonly<Record<string, string>>): {
    folder: string;
    format: TerminalDriver['transcript'];
  };
  /** Over ACP, all the text of a turn comes before its end, so none need be waited for. */
  readonly sendsTextInTime?: boolean;
  /** The tokens that it reports at the end of a turn over ACP are not that turn's. */
  readonly misreportsTokens?: boolean;
  /** The prompt that compacts its conversation over ACP. */
  readonly acpCompact?: string;
  /** How to type into its terminal. Without this a session takes prompts, but cannot confirm them. */
  readonly screen?: ScreenDriver;
  /** How to find, read and resume the conversation of its terminal. */
  readonly terminal?: TerminalDriver;
  /** Asks the agent whether it has a credential. It changes nothing. */
  probeAuth?(tools: ProbeTools): Promise<AuthVerdict>;
  /** Makes rows hold against its own settings, through variables and flags, and lists those that cannot. */
  enforceChoices?(tools: ChoiceTools): Enforcement;
  /** The flags and conflicts that only its installed program can tell, such as those of one version. */
  planStart?(tools: StartTools): Promise<Omit<Enforcement, 'vars'>>;
}

/** `needsScript`: its install script puts the program in place. npm 12 runs that only if told to. */
export function npmInstall(name: string, { needsScript = false }: { needsScript?: boolean } = {}): string[] {
  return ['npm', 'install', '-g', ...(needsScript ? [`--allow-scripts=${name}`] : []), name];
}
