import type { Command } from 'commander';
import { examples } from './options.js';

const crew = () => import('../commands/crew.js');

export function addCrewCommands(program: Command): void {
  program
    .command('apply <file>')
    .description('make the sessions and schedules match a YAML or JSON file; - reads stdin')
    .option('--dry-run', 'only check the file, and print the plan')
    .option('--prune', 'also remove what this file once had, and has no more')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('slipway show > crew.yaml', 'slipway apply crew.yaml --dry-run'))
    .action(async (file, flags) => (await crew()).apply(file, flags));
  program
    .command('show [session]')
    .description("print a session's settings and schedules, or all, as a file for apply")
    .option('--json', 'print JSON')
    .action(async (name, flags) => (await crew()).show(name, flags));
}
