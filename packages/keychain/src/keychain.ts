import { randomBytes } from 'node:crypto';
import { findExecutables, redact, type Env } from '@slipway/env-layers';
import { advise, SlipwayError } from '@slipway/errors';
import { runProcess, type RunResult } from '@slipway/subprocess';
import { SECRET_TOOL, SECURITY, type KeychainProgram } from './programs.js';

export interface KeychainOptions {
  /** The environment in which the command will run. Its PATH has the program. */
  readonly env: Env;
  /** Default: 120,000, long enough to unlock a keyring. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

export class KeychainError extends SlipwayError<'NO_KEYCHAIN' | 'KEYCHAIN_FAILED'> {
  override readonly name = 'KeychainError';
}

const PROGRAMS = process.platform === 'darwin' ? [SECURITY, SECRET_TOOL] : [SECRET_TOOL, SECURITY];
const ITEM_ID = /\b\w+-[\da-f]{12}\b/;
const INSTEAD = advise`Nothing was stored. Where there is no keyring, as on a server, give ${{ action: 'set-option', option: 'command' }} a command that prints the value, such as that of pass, op or systemd-creds. Or store it as plain text, in a file that only you can read.`;

const commandFor = (program: KeychainProgram, id: string): string =>
  [program.name, ...program.print(id)].join(' ');

function run(
  program: KeychainProgram,
  args: readonly string[],
  { env, timeoutMs = 120_000, signal }: KeychainOptions,
  input?: string,
): Promise<RunResult> {
  return runProcess([program.name, ...args], { env, cwd: '/', timeoutMs, signal, input });
}

/**
 * Stores a value as a new item, and gives the `/bin/sh` command that prints it.
 * @throws {KeychainError} unless it can be read back as it was.
 */
export async function storeInKeychain(
  name: string,
  value: string,
  options: KeychainOptions,
): Promise<string> {
  const program = PROGRAMS.find((each) => findExecutables(each.name, options.env, '/').length > 0);
  if (!program)
    throw new KeychainError('NO_KEYCHAIN', 'Neither secret-tool nor security is on the PATH', INSTEAD);
  if (Buffer.byteLength(value) > program.mostBytes)
    throw new KeychainError(
      'KEYCHAIN_FAILED',
      `${program.name} takes at most ${program.mostBytes} bytes`,
      INSTEAD,
    );

  const id = `${name.replace(/\W/g, '_')}-${randomBytes(6).toString('hex')}`;
  const { args, input } = program.store(id, `Slipway: ${name}`, value);
  const stored = await run(program, args, options, input);
  const read = stored.exitCode === 0 ? await run(program, program.print(id), options) : undefined;
  if (read?.exitCode === 0 && read.stdout.trimEnd() === value.trimEnd()) return commandFor(program, id);

  if (read) await run(program, program.remove(id), options);
  const said = stored.stopped
    ? 'it gave no answer'
    : redact(stored.stderr, [value, input]).trim().split('\n').at(-1);
  throw new KeychainError(
    'KEYCHAIN_FAILED',
    `The keychain did not take the value: ${said || 'it does not print it as it was'}`,
    INSTEAD,
  );
}

/**
 * Removes the items whose commands are among `before` and no longer among `after`. Other commands mean nothing to it.
 * `getOptions` is called only if there is such an item. It gives the commands whose items could not be removed.
 */
export async function forgetUnused(
  before: readonly string[],
  after: readonly string[],
  getOptions: () => Promise<KeychainOptions>,
): Promise<string[]> {
  const kept = [];
  for (const command of new Set(before)) {
    const [id] = ITEM_ID.exec(command) ?? [];
    const program = id && PROGRAMS.find((each) => commandFor(each, id) === command);
    if (!program || after.some((other) => other.includes(id))) continue;
    const result = await getOptions()
      .then((options) => run(program, program.remove(id), options))
      .catch(() => undefined);
    if (result?.exitCode !== 0) kept.push(command);
  }
  return kept;
}
