import { Option, type Command } from 'commander';
import { examples, withLaunchFlags } from './options.js';

const via = (): Option =>
  new Option('--via <way>', 'start the program directly, or through the login shell')
    .choices(['snapshot', 'login-shell'])
    .default('snapshot');

export function addLaunchCommands(program: Command): void {
  withLaunchFlags(program.command('run'))
    .description('start an agent in this terminal')
    .usage('[options] <agent> [-- args...]')
    .argument('<agent>', 'such as claude, codex or gemini; `slipway agents ls` lists them')
    .argument('[args...]', 'passed to the agent')
    .addOption(via())
    .showHelpAfterError("  The agent's own options go after --, as in: slipway run claude -- -p hello")
    .addHelpText(
      'after',
      examples('slipway run claude', 'slipway run claude --cwd ~/app -- -p "fix the build"'),
    )
    .action(async (agent, args, flags) => (await import('../commands/run.js')).run({ agent, args }, flags));

  withLaunchFlags(program.command('exec'))
    .description("run any command in an agent's environment")
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program and its arguments')
    .option('--agent <agent>', "apply this agent's rows")
    .addOption(
      new Option('--session <session>', "in this session's folder and environment").conflicts('agent'),
    )
    .option('--unattended', 'nobody is there to answer a prompt')
    .addOption(via())
    .passThroughOptions()
    .addHelpText(
      'after',
      examples('slipway exec -- node --version', 'slipway exec --agent claude --clean -- npm test'),
    )
    .action(async (command, flags) =>
      (await import('../commands/run.js')).run({ agent: flags.agent, command }, flags),
    );
}
