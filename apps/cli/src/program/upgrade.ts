import type { Command } from 'commander';

const daemonVersion = () => import('../daemon-version.js');

/** They touch no session's state, or control the daemon themselves. A command that is not listed is taken to write. */
const LEAVE_THE_DAEMON = new Set([
  ...'run exec prompt options acp login env explain which workspace hosts completion git-token'.split(' '),
  ...'stop restart status run install uninstall'.split(' ').map((name) => `daemon ${name}`),
]);

/** To be added after the hook of --host, which ends a command that runs elsewhere. */
export function addUpgradeHooks(program: Command): void {
  program.hook('preAction', async (_program, command) => {
    if (mayWrite(command)) await (await daemonVersion()).replaceOlderDaemon();
  });
  program.hook('postAction', async () => (await daemonVersion()).warnOfOtherVersion());
}

function mayWrite(command: Command): boolean {
  if (command.opts().session !== undefined) return true;
  const group = command.parent?.parent ? command.parent.name() : undefined;
  const names = group ? [group, `${group} ${command.name()}`] : [command.name()];
  return !names.some((name) => LEAVE_THE_DAEMON.has(name));
}
