import { connect } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { dirname } from 'node:path';
import { locateHome } from '@slipway/launch';
import { setHost } from '@slipway/preferences';
import { captureOnHost, checkHost, installOnHost, RemoteError, type Host } from '@slipway/remote';
import { UsageError } from '../exit.js';
import { findHost, listHosts, remoteOptions } from '../hosts/known.js';
import { selfCommand } from '../self.js';
import { printError, printResult, printWarnings } from '../ui/output.js';
import { oneLine } from '../ui/style.js';
import { table } from '../ui/table.js';

type Flags = { json?: boolean; launcher?: string; via?: string; hostTimeout?: number };

const file = locateHome(process.env).preferences;
const save = ({ name, ssh, via, launcher }: Host): Promise<unknown> =>
  setHost({ file }, name, via === undefined ? { ssh, launcher } : { via, launcher });

export async function add(name: string, destination: string | undefined, flags: Flags): Promise<void> {
  const old = (await listHosts()).find((item) => item.name === name);
  if (destination !== undefined && flags.via !== undefined)
    throw new UsageError('A host has a destination or --via, and not both', 'Leave out one of them.');
  const way = flags.via ?? destination;
  if (old && way !== undefined && way !== (old.via ?? old.ssh))
    throw new UsageError(
      `The host ${name} is ${old.via ?? old.ssh} already`,
      `Use another name, or first \`slipway hosts rm ${name}\`.`,
    );
  const host = {
    name,
    ssh: destination ?? old?.ssh ?? name,
    via: flags.via ?? old?.via,
    launcher: flags.launcher ?? old?.launcher,
  };
  // Also if it does not work yet, since `hosts install` needs it in the list.
  await save(host);
  try {
    const found = await checkHost(host, { ...remoteOptions(flags), mayPrompt: false });
    await save(found.host);
    printResult(flags, { ...found.host, reachable: true, version: found.version }, [
      `Added ${name}, which has Slipway ${oneLine(found.version)}.`,
    ]);
  } catch (error) {
    if (!(error instanceof RemoteError)) throw error;
    printResult(flags, { ...host, reachable: false, code: error.code, error: error.message }, [
      `Added ${name}, but it cannot be used yet.`,
    ]);
    printError(error, false);
    process.exitCode = 1;
  }
}

export async function ls(flags: Flags): Promise<void> {
  const hosts = await listHosts();
  if (hosts.length === 0 && !flags.json)
    process.stderr.write('No hosts. Add one with: slipway hosts add NAME DESTINATION\n');
  printResult(
    flags,
    { hosts },
    table(
      ['NAME', 'REACHED BY'],
      hosts.map(({ name, ssh, via }) => [name, oneLine(via ?? `ssh ${ssh}`)]),
    ),
  );
}

export async function rm(name: string, flags: Flags): Promise<void> {
  await setHost({ file }, name, null);
  printResult(flags, { name }, [`Removed ${name}. Its sessions and schedules go on there.`]);
}

/** Joins stdin and stdout to a port of this machine, for the page of a host that has no ssh. */
export async function pipe(port: string): Promise<void> {
  const socket = connect(Number(port), '127.0.0.1');
  process.stdin.pipe(socket);
  await pipeline(socket, process.stdout, { end: false }).finally(() => process.stdin.destroy());
}

export async function install(name: string, flags: Flags): Promise<void> {
  const options = remoteOptions(flags);
  const { host, version } = await installOnHost(
    await findHost(name),
    dirname(selfCommand()[1] ?? ''),
    options,
  );
  await save(host);
  const daemon = (verb: string) => captureOnHost(host, { args: ['daemon', verb, '--json'] }, {}, options);
  const restart = /"running": true/.test((await daemon('status')).stdout)
    ? await daemon('restart')
    : undefined;
  const restartedDaemon = restart?.exitCode === 0;
  if (restart && !restartedDaemon)
    printWarnings([
      {
        message: `The daemon of ${name} did not start again`,
        hint: `\`slipway daemon start --host ${name}\` says why.`,
      },
    ]);
  printResult(flags, { ...host, version, restartedDaemon }, [
    `Installed Slipway ${oneLine(version)} on ${name}.`,
    ...(restartedDaemon ? ['Restarted its daemon. Agents keep running.'] : []),
  ]);
}
