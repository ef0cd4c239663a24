import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CommandError, UsageError } from '../exit.js';
import { interrupt } from '../interrupt.js';

export interface Limit {
  readonly bytes: number;
  /** As in "128 kB for one variable". */
  readonly name: string;
}

/** Reads a stream to its end, and stops as soon as it is over the limit. */
export async function readAll(stream: NodeJS.ReadableStream, limit: Limit): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit.bytes)
      throw new CommandError(`The input is over the limit of ${limit.name}`, 'Nothing was changed.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Asks on the terminal. A paste of several lines is one answer. */
export function ask(question: string, { hidden = false }: { hidden?: boolean } = {}): Promise<string> {
  const output = hidden ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stderr;
  const reader = createInterface({
    input: process.stdin,
    output,
    prompt: question,
    terminal: hidden || undefined,
    historySize: 0,
  });
  // Only now is echo off.
  if (hidden) process.stderr.write(question);
  else reader.prompt();

  return new Promise((resolve, reject) => {
    const lines: string[] = [];
    let timer: NodeJS.Timeout | undefined;
    reader.on('line', (line) => {
      lines.push(line);
      clearTimeout(timer);
      timer = setTimeout(() => reader.close(), 50);
    });
    reader.on('SIGINT', () => {
      interrupt('SIGINT');
      reject(new UsageError('Cancelled', 'Nothing was changed.'));
      reader.close();
    });
    reader.on('close', () => {
      if (hidden) process.stderr.write('\n');
      resolve([...lines, ...(reader.line ? [reader.line] : [])].join('\n'));
    });
  });
}

/** A prompt from the command line, or from stdin for `-`. */
export async function readPrompt(source: string): Promise<string> {
  const text =
    source === '-'
      ? legacyHookDecode(await readAll(process.stdin, { bytes: 1024 * 1024, name: '1 MB for a prompt' }))
      : source;
  // A few bytes of another encoding, as in a diff, leave it a text.
  if (text.includes('\0') || text.split('\ufffd').length > 4 + text.length / 10)
    throw new UsageError(
      'The prompt is binary data, and no text',
      'Give a file to `slipway send` with --attach.',
    );
  if (text.trim() === '')
    throw new UsageError('The prompt is empty', 'Give its text, or - to read it from stdin.');
  return text;
}
