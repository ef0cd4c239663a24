import { advise, type Advice } from '@slipway/errors';
import { RemoteError, type RemoteErrorCode } from '../error.js';
import type { Host } from '../types.js';
import { NO_SLIPWAY_STATUS } from './command.js';

type Cause = readonly [RegExp, RemoteErrorCode, (host: Host) => string, (host: Host) => string];

const trySsh = ({ ssh, via }: Host): string =>
  `Check that \`${via === undefined ? `ssh ${ssh}` : `${via} /bin/sh`}\` works.`;
export const adviseInstall = ({ name }: Host): Advice =>
  advise`${{ action: 'install-on-host', host: name }} puts this build there.`;

/** By what ssh says, the first match first. */
const CAUSES: readonly Cause[] = [
  [
    /IDENTIFICATION HAS CHANGED|host key for .* has changed/i,
    'HOST_KEY',
    ({ name }) => `The host key of ${name} has changed`,
    ({ ssh }) => `Find out why before you trust it. \`ssh ${ssh}\` shows the new key.`,
  ],
  [
    /Host key verification failed/,
    'HOST_KEY',
    ({ name }) => `The host key of ${name} is unknown`,
    ({ ssh }) => `Run \`ssh ${ssh}\` once, and check the fingerprint that it shows.`,
  ],
  [
    /Permission denied \(|Too many authentication failures/,
    'NEEDS_PROMPT',
    ({ name }) => `${name} accepts no key that works without a prompt for a passphrase or password`,
    ({ ssh }) => `Load your key with \`ssh-add\`, or install it there with \`ssh-copy-id ${ssh}\`.`,
  ],
  [
    /Could not resolve|Connection refused|No route to host|Network is unreachable|connect to host .* timed out|open failed/i,
    'NO_ROUTE',
    ({ name }) => `There is no route to ${name}`,
    trySsh,
  ],
];

/** Why a connection ended before Slipway had answered. */
export function diagnose(host: Host, exitCode: number | undefined, stderr: string): RemoteError {
  const { name } = host;
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim());
  const quoted = (line = lines.at(-1)): string => (line ? `: ${line.trim().slice(0, 200)}` : '');
  if (exitCode === NO_SLIPWAY_STATUS)
    return new RemoteError('NO_SLIPWAY', `Slipway is not installed on ${name}`, adviseInstall(host));
  if (/unknown command '?(hosts|serve)/.test(stderr))
    return new RemoteError(
      'TOO_OLD',
      `The Slipway on ${name} is too old to be used from here`,
      adviseInstall(host),
    );
  // Such a command has no status of its own for its failures.
  if (host.via !== undefined)
    return new RemoteError('NO_ROUTE', `There is no route to ${name}${quoted()}`, trySsh(host));
  if (exitCode === 126 || exitCode === 127)
    return new RemoteError('NO_SLIPWAY', `Slipway does not start on ${name}${quoted()}`, adviseInstall(host));
  if (exitCode !== 255 && exitCode !== undefined)
    return new RemoteError(
      'BAD_ANSWER',
      `${name} did not answer as Slipway does${quoted()}`,
      `Its start-up files may end the shell, or read its input. ${trySsh(host)}`,
    );

  for (const [pattern, code, describe, hintFor] of CAUSES) {
    const line = lines.find((text) => pattern.test(text));
    if (line)
      return new RemoteError(code, describe(host) + (code === 'HOST_KEY' ? '' : quoted(line)), hintFor(host));
  }
  return connectionLost(host, quoted());
}

export function connectionLost(host: Host, detail = ''): RemoteError {
  return new RemoteError('CONNECTION_LOST', `The connection to ${host.name} was lost${detail}`, trySsh(host));
}

export function noAnswer(host: Host, ms: number): RemoteError {
  return new RemoteError('TIMEOUT', `${host.name} did not answer within ${ms / 1000} s`, trySsh(host));
}
