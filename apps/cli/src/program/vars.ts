import { Option, type Command } from 'commander';
import { examples, withReportFlags } from './options.js';

const edits = () => import('../commands/vars-edit.js');

const withScope = (command: Command): Command =>
  command
    .option('--all', 'for every agent, in place of one')
    .option('--folder <folder>', 'for launches in or below this folder, with the agent or with all');

export function addVarsCommands(program: Command): void {
  program
    .command('git-token <action> <id>', { hidden: true })
    .action(async (action, id) => (await import('../commands/git-token.js')).gitToken(action, id));
  const vars = program
    .command('vars')
    .description('list and change the variables of an agent, of all, or of a folder')
    .addHelpText(
      'after',
      '\nValues are stored as plain text, in a file that only you can read. Use --keychain or --command to keep one out of it.',
    );
  // The agent is left out with --all, and may be with --folder, so the words are sorted out later.
  const add = (name: string, last: string, description: string): Command =>
    withScope(
      vars
        .command(name)
        .argument('[agent]')
        .argument(`[${last}]`)
        .usage(`[options] [agent] <${last}>`)
        .description(description),
    );
  const PLAIN = ['--plain', 'it is no secret, so show it'] as const;

  withScope(withReportFlags(vars.command('list').alias('ls')))
    .description('list rows, with their state')
    .argument('[agent]', 'default: every list')
    .action(async (agent, flags) => (await import('../commands/vars-list.js')).list(agent, flags));

  add('set', 'name', 'set a variable; the value comes from a hidden prompt or stdin')
    .option('--command <command>', 'store a command that prints the value at each launch')
    .option(
      '--refresh <duration>',
      'with --command, have sessions fetch it again after this long, such as 50m',
    )
    .addOption(
      new Option('--keychain', "keep the value in the system's keychain").conflicts(['command', 'refresh']),
    )
    .option(...PLAIN)
    .allowExcessArguments()
    .addHelpText(
      'after',
      examples(
        'slipway vars set claude ANTHROPIC_API_KEY',
        'echo http://proxy.example:3128 | slipway vars set --all --plain HTTPS_PROXY',
        "slipway vars set claude --folder ~/acme ANTHROPIC_AUTH_TOKEN --command 'op read op://acme/claude/token'",
      ),
    )
    .action(async (_agent, _name, flags, { args }) => (await edits()).set(args, flags));

  add('unset', 'name', 'keep a variable from the agent, even if your shell sets it').action(
    async (_agent, _name, flags, { args }) => (await edits()).unset(args, flags),
  );

  const verbs = {
    enable: 'use a row again',
    disable: 'keep a row without using it',
    remove: 'delete a row',
  } as const;
  for (const verb of ['enable', 'disable', 'remove'] as const) {
    add(verb, 'name', verbs[verb])
      .option('--index <index>', 'one row by its index, instead of all with a name')
      .action(async (_agent, _name, flags, { args }) => (await edits()).change(verb, args, flags));
  }

  add('import', 'file', 'set every variable of a .env file; - reads stdin')
    .option(...PLAIN)
    .action(async (_agent, _file, flags, { args }) => (await edits()).importFile(args, flags));
}
