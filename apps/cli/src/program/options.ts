import { parseDuration as readDuration } from '@slipway/time';
import { InvalidArgumentError, Option, type Command } from 'commander';

export interface LaunchFlags {
  readonly cwd?: string;
  readonly env?: string[];
  readonly clean?: boolean;
}

export interface ReportFlags {
  readonly json?: boolean;
  readonly reveal?: boolean;
}

export function withLaunchFlags(command: Command): Command {
  return command
    .option('--cwd <folder>', 'work in this folder')
    .option(
      '--env <NAME=VALUE>',
      "set a variable, over all other layers; NAME alone passes on the caller's (repeatable)",
      (item: string, items?: string[]) => [...(items ?? []), item],
    )
    .option('--clean', 'inherit nothing: what a desktop app or a service would get');
}

/** What can be chosen for an agent that runs over ACP. */
export function withAgentSettings(command: Command, defaultPolicy: string): Command {
  return command
    .option('--model <id>', 'see `slipway options`')
    .option('--mode <id>', 'default: the mode in which the agent asks before it acts')
    .option('--effort <id>', 'how hard the model thinks')
    .addOption(
      new Option('--approve <what>', `which requests to allow (default: ${defaultPolicy})`).choices([
        'ask',
        'none',
        'reads',
        'all',
      ]),
    )
    .option('--allow <rule>', 'allow such requests, as in "run:npm test" or edit; repeatable', addTo)
    .option('--deny <rule>', 'deny such requests, whatever allows them; repeatable', addTo);
}

export const addTo = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function withReportFlags(command: Command): Command {
  return command.option('--json', 'print JSON').option('--reveal', 'show values instead of masking them');
}

export function addJsonCommand(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).option('--json', 'print JSON');
}

/** A command that only groups others. `add` makes one that takes --json. */
export function withSubcommands(
  program: Command,
  name: string,
  about: string,
): { parent: Command; add: (usage: string, description: string) => Command } {
  const parent = program.command(name).description(about);
  return {
    parent,
    add: (usage, description) => addJsonCommand(parent, usage, description),
  };
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/** In milliseconds. A bare number is seconds. */
export function parseDuration(text: string): number {
  const ms = readDuration(text);
  if (!ms) throw new InvalidArgumentError('Write a duration such as 500ms, 30s, 5m or 2h.');
  return ms;
}

/** The flags of `turnSettings`, whose values the library checks. */
export function withTurnSettings(command: Command): Command {
  return command
    .option('--max-time <duration>', 'cut off a turn that has worked for this long, such as 30m')
    .option('--max-tokens <count>', 'cut off a turn that has spent this many tokens, such as 2m')
    .option('--dialog-timeout <duration>', 'deny a request that nobody has answered for this long')
    .option('--check <command>', 'run this when the turn has ended; the prompt fails if it does')
    .option(
      '--tries <count>',
      'give a failed check back to the agent, for up to so many turns (default: 1)',
      parseCount,
    )
    .option('--check-timeout <duration>', 'end the check after this long (default: 10m)');
}

export const timeoutOption = (): Option =>
  new Option('--timeout <duration>', 'give up waiting after this long, such as 90s or 5m').argParser(
    parseDuration,
  );

export const retryOption = (): Option =>
  new Option(
    '--retry <count>',
    'send it again up to this often if its turn crashes, or fails on a key, a limit or an outage',
  ).argParser(parseCount);

export function parseCount(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Write a whole number.');
}

/** With commas between them, or by giving the flag again. */
export function parseNames(text: string, earlier: string[] = []): string[] {
  return text === 'none' ? [] : [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}
