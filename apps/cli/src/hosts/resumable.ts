// The commands that go on after a broken connection.
import { randomUUID } from 'node:crypto';
import { keepTrying, RemoteError, runOnHost, type Host } from '@slipway/remote';
import { loadAttachments } from '@slipway/sessions';
import * as z from 'zod/mini';
import { CommandError, exitLike } from '../exit.js';
import { interruptSignal } from '../interrupt.js';
import { readPrompt } from '../ui/input.js';
import { printJson, printWarnings } from '../ui/output.js';
import { printable } from '../ui/style.js';
import type { Invocation } from './invocation.js';
import { remoteOptions } from './known.js';
import { passOn } from './streams.js';

const batchSchema = z.object({ lines: z.array(z.string()), place: z.unknown() });

const onRetry = ({ message }: Error): void => printWarnings([{ message: `${message}. Trying again.` }]);

/** `send` or `wait`. Every attempt has the same id, and the host sends nothing for one that it knows. */
export async function sendOnce(host: Host, { name, words, flags, request }: Invocation): Promise<void> {
  const id = name === 'send' ? flags.id || randomUUID().slice(0, 13) : undefined;
  const attach =
    flags.attach &&
    (await loadAttachments(flags.attach)).map((file) => ({ ...file, data: file.data.toString('base64') }));
  const stdin = name === 'send' && words[1] === '-' ? Buffer.from(await readPrompt('-')) : undefined;
  const deadline = performance.now() + (flags.timeout ?? Infinity);
  const onStderr = passOn(process.stderr, printable);
  let mayHaveArrived = false;

  // The result is held back until it is whole, so that a second attempt does not print a part of it twice.
  let result: Buffer[] = [];
  const attempt = (onContact: () => void) => {
    const timeout = flags.timeout && Math.max(1, Math.round(deadline - performance.now()));
    result = [];
    return runOnHost(
      host,
      request({ id, timeout, attach }),
      { stdin, onContact, onStderr, onStdout: (chunk) => result.push(chunk) },
      remoteOptions(flags),
    );
  };
  const exit = await keepTrying(attempt, {
    signal: interruptSignal(),
    onRetry(error) {
      mayHaveArrived = true;
      onRetry(error);
    },
  }).catch((error: unknown) => {
    if (!(error instanceof RemoteError) || id === undefined) throw error;
    const isUnsure = mayHaveArrived || error.code === 'TIMEOUT';
    if (flags.json) printJson({ id, receipt: isUnsure ? 'unconfirmed' : 'failed', reason: error.message });
    throw new CommandError(
      error.message,
      isUnsure
        ? `The prompt may have arrived. Send it again with --id ${id}, and it arrives once.`
        : `Nothing was sent. ${error.hint}`,
    );
  });
  await passOn(process.stdout, printable)(Buffer.concat(result));
  exitLike(exit);
}

/** The host sends batches, each with the place after it, and a new attempt begins after the last whole one. */
export async function followLogs(host: Host, { flags, request }: Invocation): Promise<void> {
  const [write, onStderr] = [passOn(process.stdout, printable), passOn(process.stderr, printable)];
  let place: unknown = {};
  const attempt = (onContact: () => void) => {
    const decoder = new TextDecoder();
    let partial = '';
    async function onStdout(chunk: Buffer): Promise<void> {
      const whole = (partial + decoder.decode(chunk, { stream: true })).split('\n');
      partial = whole.pop() ?? '';
      for (const batch of whole.map((line) => batchSchema.parse(JSON.parse(line)))) {
        await write(Buffer.from(batch.lines.map((line) => `${line}\n`).join('')));
        place = batch.place;
      }
    }
    return runOnHost(
      host,
      request({ resumeAt: place }),
      { onContact, onStdout, onStderr },
      remoteOptions(flags),
    );
  };
  exitLike(await keepTrying(attempt, { signal: interruptSignal(), onRetry }));
}
