import { InvalidArgumentError, Option, type Command } from 'commander';
import { examples, parseDuration, retryOption, withSubcommands, withTurnSettings } from './options.js';

const daemon = () => import('../commands/daemon.js');
const schedules = () => import('../commands/schedule.js');
const port = (): Option =>
  new Option('--port <number>', 'the port on 127.0.0.1 (default: a free one)').argParser(parsePort);

export function addDaemonCommands(program: Command): void {
  const { parent, add } = withSubcommands(
    program,
    'daemon',
    'supervise sessions, fire schedules, and serve the API and the page',
  );
  add('start', 'start it in the background')
    .addOption(port())
    .action(async (flags) => (await daemon()).start(flags));
  add('stop', 'stop it; agents keep running').action(async (flags) => (await daemon()).stop(flags));
  add('restart', 'stop it and start it, as after an upgrade; it keeps its --port')
    .addOption(port())
    .action(async (flags) => (await daemon()).restart(flags));
  add('status', 'say whether it runs, and its problems').action(async (flags) =>
    (await daemon()).status(flags),
  );
  parent
    .command('run')
    .description('run it in the foreground')
    .addOption(port())
    // For tests, which would otherwise spend their time waiting for the next poll.
    .addOption(new Option('--tick <duration>').argParser(parseDuration).hideHelp())
    .action(async (flags) => (await daemon()).run(flags));
  add('install', 'start it at every login, under systemd or launchd')
    .addOption(port())
    .option('--print', 'only show the unit')
    .action(async (flags) => (await daemon()).install(flags));
  add('uninstall', 'remove that service').action(async (flags) => (await daemon()).uninstall(flags));

  program
    .command('ui')
    .description("open the daemon's page, signed in")
    .option('--print', 'print a link that works once, instead')
    .action(async (flags) => (await daemon()).ui(flags));

  const schedule = withSubcommands(program, 'schedule', 'send prompts by the clock');
  withTurnSettings(schedule.add('add <session> <text>', 'add a schedule; - reads stdin'))
    .requiredOption('--cron <expression>', 'minute, hour, day, month and weekday; seconds may stand first')
    .option('--name <name>', 'its name; one of the same name is replaced')
    .option('--tz <zone>', "a time zone such as Europe/Paris (default: this machine's)")
    .option('--if <command>', 'fire only if this exits with 0, and add its output to the prompt; 1 skips')
    .option('--on-change', 'with --if, fire only when its output has changed')
    .option('--if-timeout <duration>', 'end the condition after this long (default: 1m)')
    .option('--fresh', 'run each firing in a new conversation')
    .addOption(retryOption())
    .addHelpText(
      'after',
      examples('slipway schedule add scout --name triage --cron "0 9 * * 1-5" "triage the new issues"'),
    )
    .action(async (session, text, flags) => (await schedules()).add(session, text, flags));
  schedule
    .add('ls', 'list them, with the next run and what came of the last')
    .action(async (flags) => (await schedules()).ls(flags));
  schedule
    .add('rm <schedule>', 'remove one')
    .action(async (name, flags) => (await schedules()).rm(name, flags));
  schedule
    .add('pause <schedule>', 'stop one from firing')
    .action(async (name, flags) => (await schedules()).pause(name, flags));
  schedule
    .add('resume <schedule>', 'let it fire again; what it missed does not fire')
    .action(async (name, flags) => (await schedules()).resume(name, flags));
  schedule
    .add('run <schedule>', 'fire one now')
    .action(async (name, flags) => (await schedules()).run(name, flags));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Write a number from 0 to 65535.');
}
