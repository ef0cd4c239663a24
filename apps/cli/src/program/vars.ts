import type { Command } from 'commander';
import { examples, withReportFlags } from './options.js';

const edits = () => import('../commands/vars-edit.js');

export function addVarsCommands(program: Command): void {
  const vars = program
    .command('vars')
    .description("list and change each agent's variables")
    .addHelpText(
      'after',
      '\nValues are stored as plain text, in a file that only you can read. Use --command to keep one out of it.',
    );

  withReportFlags(vars.command('list').alias('ls'))
    .description('list rows, with their state')
    .argument('[agent]', 'default: every agent')
    .action(async (agent, flags) => (await import('../commands/vars-list.js')).list(agent, flags));

  vars
    .command('set <agent> <name>')
    .description('set a variable; the value comes from a hidden prompt or stdin')
    .option('--command <command>', 'store a command that prints the value at each launch')
    .allowExcessArguments()
    .addHelpText(
      'after',
      examples(
        'slipway vars set claude ANTHROPIC_API_KEY',
        'echo https://gateway.example | slipway vars set claude ANTHROPIC_BASE_URL',
        "slipway vars set claude ANTHROPIC_AUTH_TOKEN --command 'op read op://work/claude/token'",
      ),
    )
    .action(async (agent, name, flags, { args }) => (await edits()).set(agent, name, flags, args.length > 2));

  vars
    .command('unset <agent> <name>')
    .description('keep a variable from the agent, even if your shell sets it')
    .action(async (agent, name) => (await edits()).unset(agent, name));

  const verbs = {
    enable: 'use a row again',
    disable: 'keep a row without using it',
    remove: 'delete a row',
  } as const;
  for (const verb of ['enable', 'disable', 'remove'] as const) {
    vars
      .command(`${verb} <agent> [name]`)
      .description(verbs[verb])
      .option('--index <index>', 'one row by its index, instead of all with a name')
      .action(async (agent, name, flags) => (await edits()).change(verb, agent, name, flags));
  }

  vars
    .command('import <agent> <file>')
    .description('set every variable of a .env file; - reads stdin')
    .action(async (agent, file) => (await edits()).importFile(agent, file));
}
