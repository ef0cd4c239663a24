import { CommanderError } from 'commander';
import { exitCodeFor, exitLike } from './exit.js';
import { interruption } from './interrupt.js';
import { createProgram, type CommandGroups } from './program/program.js';
import { printError } from './ui/output.js';

export async function main(groups: CommandGroups): Promise<void> {
  const args = process.argv.slice(2);
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  try {
    await createProgram(groups).parseAsync(args, { from: 'user' });
  } catch (error) {
    const signal = interruption();
    if (signal) return exitLike({ exitCode: null, signal });
    // Commander has printed its own.
    if (!(error instanceof CommanderError)) printError(error, own.includes('--debug'));
    process.exitCode = exitCodeFor(
      error,
      own.find((word) => !word.startsWith('-')),
    );
  }
}
