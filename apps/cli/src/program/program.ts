import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

export type CommandGroup = (program: Command) => void;

/** The grammar alone. Each action imports its code when it runs, since imports decide how fast a launch is. */
export function createProgram(groups: readonly CommandGroup[]): Command {
  const program = new Command('slipway')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('  Add --help for the usage.')
    .configureOutput({
      // An unknown --option=value may hold a key.
      outputError: (text, write) => write(`slipway: ${text.replace(/(unknown option '[^=']*)=.*'/s, "$1'")}`),
    });

  for (const add of groups) add(program);
  addDebugFlag(program);
  return program;
}

function addDebugFlag(command: Command): void {
  command.addOption(
    new Option('--debug', 'show a stack trace with an error').hideHelp(command.parent !== null),
  );
  command.commands.forEach(addDebugFlag);
}
