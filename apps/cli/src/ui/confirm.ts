import { openSync, read } from 'node:fs';
import { createInterface } from 'node:readline';
import { isatty, ReadStream } from 'node:tty';
import { promisify } from 'node:util';

/** Asks on the controlling terminal, since stdin may have carried a prompt. No terminal, or an abort, is a no. */
export async function confirmOnTerminal(question: string, signal: AbortSignal): Promise<boolean> {
  let input: ReadStream;
  try {
    input = new ReadStream(openSync('/dev/tty', 'r'));
  } catch {
    return false;
  }
  process.stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input, terminal: false, signal });
  const answer = await new Promise<string>((resolve) =>
    lines.once('line', resolve).once('close', () => resolve('')),
  );
  lines.close();
  input.destroy();
  return isYes(answer);
}

/** Asks on stdin. From a pipe it takes one line and no more: the rest may be a code for the command that follows. */
export async function confirm(question: string, signal: AbortSignal): Promise<boolean> {
  if (isatty(0)) return confirmOnTerminal(question, signal);
  process.stderr.write(`${question} [y/N] `);
  const answer = await Promise.race([
    readLine(),
    new Promise<string>((resolve) => signal.addEventListener('abort', () => resolve(''))),
  ]);
  process.stderr.write(isYes(answer) ? 'yes\n' : 'no\n');
  return isYes(answer);
}

async function readLine(): Promise<string> {
  const byte = Buffer.alloc(1);
  let line = '';
  while (
    line.length < 100 &&
    (await promisify(read)(0, byte, 0, 1, null)).bytesRead === 1 &&
    byte[0] !== 0x0a
  )
    line += byte.toString();
  return line;
}

function isYes(answer: string): boolean {
  return /^y(es)?$/i.test(answer.trim());
}
