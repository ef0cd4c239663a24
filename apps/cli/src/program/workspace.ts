import type { Command } from 'commander';
import { examples, parseDuration, withLaunchFlags } from './options.js';

export function addWorkspaceCommands(program: Command): void {
  withLaunchFlags(
    program.command('workspace').description("look at a folder's git repositories").command('status'),
  )
    .description('show the branch, changes, and commits ahead and behind of each repository')
    .option('--target <ref>', "compare with this (default: the upstream, or origin's default branch)")
    .option('--fetch', 'fetch the target first; with --watch, once a minute')
    .option('--watch', 'keep looking, and print each change')
    .option('--interval <duration>', 'between looks (default: 2s)', parseDuration)
    .option('--json', 'print JSON; with --watch, one object a line')
    .addHelpText('after', examples('slipway workspace status --cwd ~/src --fetch'))
    .action(async (flags) => (await import('../commands/workspace.js')).status(flags));
}
