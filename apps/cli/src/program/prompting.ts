import type { Command } from 'commander';
import {
  addJsonCommand,
  addTo,
  examples,
  parseDuration,
  retryOption,
  timeoutOption,
  withTurnSettings,
} from './options.js';

/** The small bundle imports them at once, which is quicker there. */
type Load = () => Promise<typeof import('../commands/prompting.js')>;

export function addListCommand(program: Command, commands: Load): void {
  addJsonCommand(program, 'ls', 'list the sessions').action(async (flags) => (await commands()).ls(flags));
}

export function addSendCommands(program: Command, commands: Load): void {
  withTurnSettings(
    addJsonCommand(program, 'send <session> <text>', 'send a prompt, or queue it; - reads stdin'),
  )
    .option('--wait', 'print the reply')
    .option('--attach <file>', 'give the agent this image or file too; repeatable', addTo)
    .option('--reveal', 'with --wait, do not hide secrets in it')
    .option('--now', 'steer the running turn, ahead of the queue')
    .option('--raw', 'let a leading ! run a shell command')
    .option('--id <id>', 'your own id for it; a second send with the same one sends nothing')
    .option('--ttl <duration>', 'drop it if it is still queued after this long', parseDuration)
    .addOption(retryOption())
    .addOption(timeoutOption())
    .addHelpText(
      'after',
      examples('slipway send scout "run the tests" --wait', 'git diff | slipway send scout -'),
    )
    .action(async (name, text, flags) => (await commands()).send(name, text, flags));
  addJsonCommand(
    program,
    'wait <sessions...>',
    'wait until each is idle with nothing queued; exits 3 at the first dialog',
  )
    .addOption(timeoutOption())
    .action(async (names, flags) => (await commands()).wait(names, flags));
}
