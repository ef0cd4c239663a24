import { runInTerminal, runOnHost, type Host } from '@slipway/remote';
import type { Command } from 'commander';
import { exitLike } from '../exit.js';
import { callingSession, sessions } from '../sessions.js';
import { printable } from '../ui/style.js';
import { describeInvocation, type Invocation } from './invocation.js';
import { findHost, remoteOptions } from './known.js';
import { followLogs, sendOnce } from './resumable.js';
import { passOn, ReaderGone } from './streams.js';

/** They pass on a program's own streams. */
const WRAPPERS = new Set(['run', 'exec', 'acp', 'shell', 'login', 'attach']);

/** Runs a command on a host in place of here. */
export async function dispatch(name: string, command: Command): Promise<void> {
  const invocation = describeInvocation(command);
  if (name === 'all') return (await import('./everywhere.js')).askEverywhere(invocation);
  const host = await findHost(name);
  await runThere(host, invocation).catch((error: unknown) => {
    if (!(error instanceof ReaderGone)) throw error;
  });
}

async function runThere(host: Host, invocation: Invocation): Promise<void> {
  const { name, flags } = invocation;
  if (name === 'ui') return (await import('./page.js')).openPageOf(host, invocation);
  if (name === 'send' || name === 'wait') return sendOnce(host, invocation);
  const from = name === 'answer' && callingSession();
  if (from) await sessions().checkMayAnswer(from);
  if (name === 'logs' && flags.follow) return followLogs(host, invocation);
  if (needsTerminal(invocation))
    return exitLike(await runInTerminal(host, invocation.request(), remoteOptions(flags)));

  const sentFile =
    name === 'apply'
      ? await (await import('../commands/crew.js')).readCrewFile(invocation.words[0] ?? '')
      : undefined;
  const stdin = !sentFile && readsStdin(invocation) ? process.stdin : undefined;
  const shown = WRAPPERS.has(name) ? undefined : printable;
  const streams = { stdin, onStdout: passOn(process.stdout, shown), onStderr: passOn(process.stderr, shown) };
  exitLike(
    await runOnHost(host, invocation.request({ sentFile }), streams, remoteOptions(flags)).finally(() =>
      stdin?.destroy(),
    ),
  );
}

/** A terminal mixes stderr into stdout and changes line ends, so output that goes to a file gets one only for a hidden prompt. */
function needsTerminal({ name, flags }: Invocation): boolean {
  if (!process.stdin.isTTY) return false;
  if (name === 'vars set') return flags.command === undefined;
  const mayAsk = (WRAPPERS.has(name) && name !== 'acp') || name === 'prompt' || flags.fix === true;
  return mayAsk && process.stdout.isTTY;
}

/** The others leave it alone, as they do here, so that they can stand in a `while read` loop. */
function readsStdin({ name, words, flags }: Invocation): boolean {
  if (name === 'vars set') return flags.command === undefined;
  return WRAPPERS.has(name) || flags.fix === true || flags.prompt === '-' || words.includes('-');
}
