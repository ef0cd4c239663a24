import { Argument, type Command } from 'commander';
import { examples } from './options.js';

const completion = () => import('../commands/completion.js');

export function addCompletionCommands(program: Command): void {
  program
    .command('completion')
    .description('print the completions for a shell')
    .addArgument(new Argument('<shell>').choices(['bash', 'zsh', 'fish']))
    .addHelpText(
      'after',
      examples(
        'eval "$(slipway completion bash)"   # in ~/.bashrc',
        'eval "$(slipway completion zsh)"    # in ~/.zshrc, after compinit',
        'slipway completion fish | source    # in config.fish',
      ),
    )
    .action(async (shell) => (await completion()).script(shell));
  program
    .command('complete [words...]', { hidden: true })
    .action(async (words) => (await completion()).complete(program, words));
}
