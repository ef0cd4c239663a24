import { Option, type Command } from 'commander';
import { examples, withLaunchFlags } from './options.js';

export function addDoctorCommands(program: Command): void {
  withLaunchFlags(program.command('doctor'))
    .description('check the shell, the tools and each agent, as a launch would see them')
    .argument('[ids...]', 'only these checks, such as shell, git or claude')
    .option('--fix', 'offer each fix, then check again')
    .option('-y, --yes', 'with --fix, do not ask')
    .addOption(
      new Option(
        '--only-fix <description>',
        'run that fix of that check without asking, and nothing else',
      ).hideHelp(),
    )
    .option('--launch', 'also start each agent over ACP')
    .option('--verify', 'prove each credential with one small turn, which costs a few tokens')
    .option('--updates', 'ask npm for the latest versions')
    .option('-v, --verbose', 'show all details, and what the probes printed')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('slipway doctor --clean', 'slipway doctor claude --fix'))
    .action(async (ids, flags) =>
      (await import('../commands/doctor.js'))[flags.onlyFix ? 'fixOnly' : 'doctor'](ids, flags),
    );

  withLaunchFlags(program.command('login'))
    .description("run an agent's own login, with its rows")
    .argument('<agent>')
    .action(async (agent, flags) => (await import('../commands/login.js')).login(agent, flags));
}
