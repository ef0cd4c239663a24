import type { Command } from 'commander';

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

export function withReportFlags(command: Command): Command {
  return command.option('--json', 'print JSON').option('--reveal', 'show values instead of masking them');
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
