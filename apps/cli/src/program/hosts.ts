import type { Request } from '@slipway/remote/serve';
import type { Command } from 'commander';
import { RanElsewhere } from '../exit.js';
import { examples, withSubcommands } from './options.js';

const hosts = () => import('../commands/hosts.js');

/** The command that another machine has sent, if this process was started for one. */
export async function readRequest(): Promise<Request | undefined> {
  const [first, second, id] = process.argv.slice(2);
  if (first !== 'hosts' || second !== 'serve' || id === undefined) return undefined;
  return (await import('../hosts/served.js')).receive(id);
}

export function addHostCommands(program: Command, request?: Request): void {
  const { parent, add } = withSubcommands(program, 'hosts', 'other machines, which --host reaches');
  add('add <name> [destination]', 'add one and try it; the destination is what you would type after ssh')
    .option('--via <command>', 'reach it through this in place of ssh, such as "kubectl exec -i POD --"')
    .option('--launcher <path>', "Slipway's launcher there, if it is not found")
    .addHelpText('after', examples('slipway hosts add build me@build.example.com', 'slipway ls --host all'))
    .action(async (name, destination, flags) => (await hosts()).add(name, destination, flags));
  add('ls', 'list them').action(async (flags) => (await hosts()).ls(flags));
  add('rm <host>', 'forget one; nothing changes there').action(async (name, flags) =>
    (await hosts()).rm(name, flags),
  );
  add('install <host>', 'copy this build to one that has Node, or upgrade it').action(async (name, flags) =>
    (await hosts()).install(name, flags),
  );
  parent.command('pipe <port>', { hidden: true }).action(async (port) => (await hosts()).pipe(port));

  program.hook('preAction', async (_program, command) => {
    // A request still has the --host that brought it here.
    if (request) {
      for (const [name, value] of Object.entries(request.options ?? {})) command.setOptionValue(name, value);
      return;
    }
    const { host = 'local' } = command.optsWithGlobals<{ host?: string }>();
    if (host === 'local') return;
    await (await import('../hosts/dispatch.js')).dispatch(host, command);
    throw new RanElsewhere();
  });
}
