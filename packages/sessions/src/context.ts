import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findExecutables, redact, type Env } from '@slipway/env-layers';
import { createResolver, locateHome, type Home, type Resolver } from '@slipway/launch';
import { readRecord, updateFile, updateRecord, withLock } from '@slipway/store';
import { createTmux, TmuxError, type Tmux } from '@slipway/tmux';
import * as z from 'zod/mini';
import { FileCache } from './file-cache.js';
import type { SessionsOptions } from './types.js';

const SERVER_FORMAT = { version: 1, schema: z.object({ binary: z.string() }) };

const TMUX_CONFIG = `# Written by Slipway.
set -g history-limit 20000
set -g mouse on
set -s escape-time 10
set -s focus-events on
set -g update-environment ''
set -g status-left ' #S '
set -g status-left-length 70
set -g status-right ' Ctrl-b d detaches '
`;

/** What every operation needs: the home, its tmux server and its locks. */
export class Context {
  readonly options: SessionsOptions;
  readonly env: Env;
  readonly home: Home;
  readonly files: FileCache = new FileCache();
  /** Set while this process supervises, and so needs no detached drainer. */
  drainHere?: (name: string) => void;

  constructor(options: SessionsOptions) {
    this.options = options;
    this.env = { ...options.env };
    this.home = locateHome(this.env);
  }

  /** Always clean, so that a restore gives what the start gave. */
  async resolver(cwd: string = this.#anywhere()): Promise<Resolver> {
    const { shellCache, signal } = this.options;
    const preferences = await this.options.preferences?.();
    return createResolver({ env: this.env, cwd, clean: true, preferences, shellCache, signal });
  }

  /** For screens and transcripts, which may show a key that an agent printed. */
  async redactor(): Promise<(text: string) => string> {
    const known = await this.resolver().catch(() => ({ redact }));
    return (text) => known.redact(text);
  }

  /** With the program that started the server: a client of another version may be refused, and a probe for each call would be slow. */
  async tmux(): Promise<Tmux> {
    const file = join(this.home.state, 'tmux.json');
    const known = (await this.files.read(file, () => readRecord(file, SERVER_FORMAT)))?.binary;
    return known && existsSync(known) ? this.#connect(known) : this.findTmux();
  }

  /** For a new server: the tmux of the login shell, or else the caller's. */
  async findTmux(resolver?: Resolver): Promise<Tmux> {
    const { env } = await (resolver ?? (await this.resolver())).resolve({ git: false });
    const [binary] = [env, this.env].flatMap((source) => findExecutables('tmux', source, '/'));
    if (!binary)
      throw new TmuxError(
        'TMUX_MISSING',
        'Sessions need tmux, which is not on PATH',
        process.platform === 'win32' ? 'Use Slipway inside WSL.' : 'Install tmux 3.3 or later.',
      );
    const tmux = this.#connect(binary);
    await updateRecord(join(this.home.state, 'tmux.json'), SERVER_FORMAT, () => ({ binary }));
    await updateFile(join(this.home.run, 'tmux.conf'), (current) =>
      current?.toString() === TMUX_CONFIG ? undefined : TMUX_CONFIG,
    );
    return tmux;
  }

  /** Whoever types into a session, starts it or stops it holds this. */
  lock<T>(name: string, work: () => Promise<T>): Promise<T> {
    return withLock(join(this.home.run, `session-${name}`), work, {
      timeoutMs: 120_000,
      signal: this.options.signal,
    });
  }

  pause(ms: number): Promise<void> {
    return delay(ms, undefined, { signal: this.options.signal });
  }

  // The home folder's snapshot is the likeliest to be in the cache.
  #anywhere(): string {
    return this.env.HOME && existsSync(this.env.HOME) ? this.env.HOME : '/';
  }

  #connect(binary: string): Tmux {
    return createTmux({
      binary,
      socket: this.home.tmuxSocket,
      configFile: join(this.home.run, 'tmux.conf'),
      env: this.env,
      timeoutMs: 5000,
    });
  }
}
