import type { Request } from '@slipway/remote';
import type { Command } from 'commander';
import { readOverrides } from '../context.js';
import { callingSession } from '../sessions.js';

/** A command as it was typed here, ready to be sent. */
export interface Invocation {
  /** Such as `schedule ls`. */
  readonly name: string;
  readonly words: readonly string[];
  readonly flags: Partial<Record<'json' | 'follow' | 'fix' | 'print' | 'wait' | 'verbose', boolean>> &
    Partial<Record<'id' | 'command' | 'prompt' | 'diff' | 'by', string>> & {
      readonly attach?: string[];
    } & Partial<Record<'timeout' | 'hostTimeout', number>>;
  request(options?: Request['options']): Request;
}

export function describeInvocation(command: Command): Invocation {
  const flags = command.optsWithGlobals();
  // `--env NAME` means the value that it has here.
  const env = flags.env && Object.entries(readOverrides(flags)).map(([name, value]) => `${name}=${value}`);
  const source = callingSession() && `session:${callingSession()}`;
  return {
    name: command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name(),
    words: command.args,
    flags,
    request: (options) => ({ args: process.argv.slice(2), options: { env, source, ...options } }),
  };
}
