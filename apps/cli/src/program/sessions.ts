import { Option, type Command } from 'commander';
import {
  addJsonCommand,
  examples,
  parseCount,
  parseNames,
  timeoutOption,
  withAgentSettings,
  withLaunchFlags,
  withTurnSettings,
} from './options.js';
import { addListCommand, addSendCommands } from './prompting.js';

const life = () => import('../commands/session-life.js');
const prompting = () => import('../commands/prompting.js');
const talk = () => import('../commands/session-talk.js');
const view = () => import('../commands/session-view.js');

export function addSessionCommands(program: Command): void {
  const add = (usage: string, description: string): Command => addJsonCommand(program, usage, description);

  withAgentSettings(
    withTurnSettings(
      withLaunchFlags(add('start <agent> [args...]', 'start an agent as a standing session in tmux')),
    ),
    'ask',
  )
    .usage('[options] <agent> --name <name> [-- args...]')
    .requiredOption('--name <name>', "the session's name")
    .option(
      '--acp',
      'talk to it over the Agent Client Protocol; --model, --mode, --effort, --approve and rules need this',
    )
    .addOption(
      new Option('--terminal', 'run its own terminal interface, whatever its definition says').conflicts(
        'acp',
      ),
    )
    .option('--worktree', 'work in a new git worktree, on the branch slipway/<name>')
    .option('--base <ref>', "where the worktree's new branch begins (default: HEAD)")
    .option('--branch <name>', "the worktree's branch, new or existing")
    .option('--setup <command>', 'run this once in the new worktree, before the agent starts')
    .option('--prompt <text>', 'a first prompt, which is sent once; - reads stdin')
    .option(
      '--compact-at <size>',
      'compact between turns past this: a share such as 70%, or a number of tokens',
    )
    .option('--daily-tokens <count>', 'hold the queue for the rest of a day on which it has spent this many')
    .option(
      '--fallback <agents>',
      'the agents to move to, in order, at a limit or a lasting error; none for no agent',
      parseNames,
    )
    .option('--mcp <file>', 'with --acp, give it the servers of this .mcp.json file')
    .option('--resume <id>', 'take over this conversation, which began outside Slipway')
    .option('--may-answer', "let its agent answer other sessions' dialogs")
    .option(
      '--ensure',
      'if the session exists, give it these settings, and start it only if it is not running',
    )
    .addHelpText(
      'after',
      examples(
        'slipway start claude --name scout --worktree',
        'slipway start gemini --name docs --acp --approve reads',
        'slipway start codex --name night --ensure -- --model big',
      ),
    )
    .action(async (agent, args, flags) => (await life()).start(agent, args, flags));
  addListCommand(program, prompting);
  add('stop <session>', 'end the agent, and keep its conversation').action(async (name, flags) =>
    (await life()).stop(name, flags),
  );
  add('drift [session]', 'show what a restart would change in its environment').action(async (name, flags) =>
    (await life()).drift(name, flags),
  );
  add('restart [session]', 'start it again, with a fresh environment')
    .addOption(
      new Option('--stale', 'only the sessions whose environment or program has changed').conflicts('fresh'),
    )
    .option('--when-idle', 'wait until no turn or dialog would be cut')
    .addOption(timeoutOption())
    .option('--fresh', 'in a new conversation')
    .action(async (name, flags) => (await life()).restart(name, flags));
  add('rm <session>', 'stop it, and move it to the trash with its worktree')
    .option('--force', 'even if the worktree has uncommitted or unmerged work, or its files are damaged')
    .action(async (name, flags) => (await life()).rm(name, flags));
  const trash = program
    .command('trash')
    .description('list or bring back what rm has removed in the last 30 days');
  trash
    .command('ls')
    .description('list the removals')
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('../commands/trash.js')).ls(flags));
  trash
    .command('restore <name>')
    .description('undo the latest removal of that name, or the one with that id')
    .option('--json', 'print JSON')
    .action(async (name, flags) => (await import('../commands/trash.js')).restore(name, flags));
  add('restore [session]', 'bring back the sessions that are lost, as after a reboot').action(
    async (name, flags) => (await life()).restore(name, flags),
  );

  addSendCommands(program, prompting);
  add('resend <session> [ids...]', 'queue again prompts that did not end well')
    .option('--failed', 'all that did not end well, and that have not been sent again')
    .option('--since <when>', 'with --failed, only since then: a duration such as 12h, or a time')
    .addHelpText('after', examples('slipway resend scout --failed --since 12h'))
    .action(async (name, ids, flags) => (await talk()).resend(name, ids, flags));
  add('interrupt <session>', 'end the turn, and drop the queue')
    .option('--keep-queue', 'go on with the next prompt instead')
    .action(async (name, flags) => (await talk()).interrupt(name, flags));
  add(
    'answer <session> [choice]',
    "answer a dialog: allow, deny, a choice's number or words, several as 1,3, enter or esc",
  )
    .option('--text <text>', 'answer a question in your own words, or give feedback on a plan')
    .action(async (name, choice, flags) => (await talk()).answer(name, choice, flags));
  add('compact [session]', "compact the conversation after this turn (default: the caller's own session)")
    .option('--then <text>', 'a prompt to send afterwards')
    .action(async (name, { then: followUp, json }) => (await talk()).compact(name, { followUp, json }));

  const queue = program.command('queue').description('list or empty the prompts that wait');
  queue
    .command('ls [session]')
    .description('list queued prompts')
    .option('--receipts', 'list what became of recent prompts instead')
    .option('--json', 'print JSON')
    .action(async (name, flags) => (await view()).queue(name, flags));
  queue
    .command('rm <session> [ids...]')
    .description('remove these prompts, or all')
    .option('--json', 'print JSON')
    .action(async (name, ids, flags) => (await talk()).unqueue(name, ids, flags));
  queue
    .command('resume <session>')
    .description('end a hold at once')
    .option('--json', 'print JSON')
    .action(async (name, flags) => (await talk()).resume(name, flags));
  queue.command('drain <session>', { hidden: true }).action(async (name) => (await talk()).drain(name));

  add('history [session]', 'show what came of each prompt, with the starts, crashes and holds between')
    .option('--since <when>', 'only since then: a duration such as 12h, or a time')
    .option('--failed', 'only what went wrong')
    .option('--id <id>', 'only this prompt, with its whole text and reply')
    .option('--limit <count>', 'the last so many turns (default: 500)', parseCount)
    .addHelpText('after', examples('slipway history --since 12h'))
    .action(async (name, flags) => (await import('../commands/history.js')).history(name, flags));
  add('usage [session]', 'show the tokens and the cost of the turns')
    .option('--since <when>', 'only since then: a duration such as 7d, or a time')
    .addOption(
      new Option('--by <what>', 'one line for each of these (default: session)').choices([
        'session',
        'source',
        'agent',
        'day',
      ]),
    )
    .action(async (name, flags) => (await import('../commands/usage.js')).usage(name, flags));
  add('logs <session>', 'show the conversation')
    .option('-f, --follow', 'keep printing')
    .option('--conversation <id>', 'an earlier conversation, by the id that the history gives')
    .option('--screen', "show the terminal's text instead")
    .option('--tail <count>', 'only the last messages, or with --screen the last lines', parseCount)
    .option('--reveal', 'do not hide secrets')
    .action(async (name, flags) => (await import('../commands/logs.js')).logs(name, flags));
  program
    .command('attach <session>')
    .description("open the agent's terminal; Ctrl-b d leaves it running")
    .action(async (name) => (await view()).attach(name));
  withLaunchFlags(program.command('shell <session>'))
    .description("open your shell in the session's folder and environment")
    .action(async (name, flags) => (await view()).shell(name, flags));
}
