import { once } from 'node:events';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { execa } from 'execa';
import type { RemoteOptions } from '../types.js';
import type { Route } from './command.js';

export interface Connection {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Its exit code, unless a signal ended it. */
  readonly exited: Promise<number | undefined>;
  readonly close: () => void;
}

const DRAIN_MS = 250;

/** The same streams from after the opening. */
function open(
  raw: Pick<Connection, 'stdin' | 'stdout'>,
  { line, ready }: NonNullable<Route['opening']>,
): Pick<Connection, 'stdin' | 'stdout'> {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  let heard = '';
  function listen(chunk: Buffer): void {
    const at = (heard += chunk.toString('latin1')).indexOf(ready);
    if (at === -1) return;
    stdout.write(Buffer.from(heard.slice(at + ready.length), 'latin1'));
    raw.stdout.off('data', listen).pipe(stdout, { end: false });
    stdin.pipe(raw.stdin);
  }
  raw.stdout.on('data', listen).once('close', () => stdout.end());
  raw.stdin.write(line);
  return { stdin, stdout };
}

export function connect(
  { argv: [file = '', ...args], env, opening }: Route,
  { mayPrompt }: RemoteOptions,
): Connection {
  // In a session of its own, nothing that ssh starts can open the terminal to ask.
  const child = execa(file, args, {
    env,
    extendEnv: false,
    buffer: false,
    reject: false,
    detached: !mayPrompt,
  });
  const { stdin, stdout, stderr } = child;
  stdin.on('error', () => {});
  const exited = once(child, 'exit').then(
    ([code]) => (code as number | null) ?? undefined,
    () => undefined,
  );
  // A shared connection or a ProxyCommand stays behind, and may hold stderr open.
  void exited.then(() => {
    const timer = setInterval(() => stderr.readableLength === 0 && stderr.destroy(), DRAIN_MS);
    if (stderr.closed) clearInterval(timer);
    stderr.once('close', () => clearInterval(timer));
  });
  return {
    ...(opening ? open({ stdin, stdout }, opening) : { stdin, stdout }),
    stderr,
    exited,
    close() {
      child.kill();
      for (const stream of [stdin, stdout, stderr]) stream.destroy();
    },
  };
}
