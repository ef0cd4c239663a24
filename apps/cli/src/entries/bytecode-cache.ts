// Compiling is a third of a short command, so V8's bytecode is kept beside the bundle. Node 20 has no such cache of its own.
import { closeSync, fstatSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { withLazyBuiltins } from './lazy-builtins.js';

interface Cache {
  /** V8 compiles a function when it is first called, so the bytecode covers only the commands that have run. */
  readonly commands: readonly string[];
  readonly writtenAt: number;
  readonly bytecode: Buffer;
}

const [SHORTEST_USE_MS, LONGEST_USE_MS] = [60_000, 86_400_000];

/** Runs a CommonJS bundle, which must be ASCII. The first success of each command adds what that has compiled to the cache, and so does a later one now and then. */
export function runCached(
  filename: string,
  command: string,
  load: NodeJS.Require,
  cacheName: string = filename,
): void {
  const descriptor = openSync(filename, 'r');
  const { ino, size, ctimeMs } = fstatSync(descriptor);
  // V8 compares only the source's length.
  const stamp = `${ino}-${size}-${ctimeMs}`;
  const source = readFileSync(descriptor, 'latin1');
  closeSync(descriptor);
  const cacheFile = `${cacheName}.${process.arch}-${process.version}.cache`;
  const cache = readCache(cacheFile, stamp);
  const script = new Script(`(function (require, module, exports, __filename) {${source}\n})`, {
    filename,
    cachedData: cache?.bytecode,
  });

  const covered = cache && !script.cachedDataRejected ? cache.commands : [];
  // Only the name of a command is stored, and never an option, which could hold a value.
  const name = /^[a-z]+$/.test(command) ? command : '-';
  // A first `ls` often has no session to look at, and so has compiled little. The pause doubles from the installation on.
  const { writtenAt = 0 } = cache ?? {};
  const isDue =
    Date.now() > writtenAt + Math.min(Math.max(writtenAt - ctimeMs, SHORTEST_USE_MS), LONGEST_USE_MS);
  if (isDue || !covered.includes(name)) {
    process.once('exit', (code) => {
      if (code === 0)
        writeCache(cacheFile, stamp, {
          commands: [...new Set([...covered, name])],
          writtenAt: Date.now(),
          bytecode: script.createCachedData(),
        });
    });
  }
  // Nothing is left to run or to write by then, and Node would spend a tenth of its start on freeing memory.
  // oxlint-disable-next-line unicorn/no-process-exit
  process.once('beforeExit', () => process.listenerCount('beforeExit') === 0 && process.exit());
  (script.runInThisContext() as (...args: unknown[]) => void)(
    withLazyBuiltins(load),
    { exports: {} },
    {},
    filename,
  );
}

function readCache(file: string, stamp: string): Cache | undefined {
  try {
    const content = readFileSync(file);
    const lineEnd = content.indexOf('\n');
    const [madeFrom, time, ...commands] = content.toString('utf8', 0, lineEnd).split(' ');
    return madeFrom === stamp
      ? { commands, writtenAt: Number(time), bytecode: content.subarray(lineEnd + 1) }
      : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file: string, stamp: string, { commands, writtenAt, bytecode }: Cache): void {
  const temporary = `${file}.${process.pid}.cache`;
  const content = Buffer.concat([Buffer.from(`${[stamp, writtenAt, ...commands].join(' ')}\n`), bytecode]);
  try {
    try {
      writeFileSync(temporary, content, { mode: 0o644, flush: true });
      renameSync(temporary, file);
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch {
    // A read-only installation is only slower.
  }
}
