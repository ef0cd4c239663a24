import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findExecutables, type Env } from '@slipway/env-layers';
import { createResolver, locateHome, type Home, type Resolver } from '@slipway/launch';
import { readRecord, updateFile, updateRecord, withLock } from '@slipway/store';
import { createTmux, TmuxError, type Tmux } from '@slipway/tmux';
import * as z from 'zod/mini';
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
  readonly run: string;

  constructor(options: SessionsOptions) {
    this.options = options;
    this.env = { ...options.env };
    this.home = locateHome(this.env);
    this.run = dirname(this.home.tmuxSocket);
  }

  /** Always clean, so that a restore gives what the start gave. */
  resolver(cwd = '/'): Promise<Resolver> {
    const { shellCache, signal } = this.options;
    return createResolver({ env: this.env, cwd, clean: true, shellCache, signal });
  }

  /** With the program that started the server: a client of another version may be refused, and a probe for each call would be slow. */
  async tmux(): Promise<Tmux> {
    const known = (await readRecord(join(this.home.state, 'tmux.json'), SERVER_FORMAT))?.binary;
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
    await updateFile(join(this.run, 'tmux.conf'), (current) =>
      current?.toString() === TMUX_CONFIG ? undefined : TMUX_CONFIG,
    );
    return tmux;
  }

  /** Whoever types into a session, starts it or stops it holds this. */
  lock<T>(name: string, work: () => Promise<T>): Promise<T> {
    return withLock(join(this.run, `session-${name}`), work, {
      timeoutMs: 120_000,
      signal: this.options.signal,
    });
  }

  pause(ms: number): Promise<void> {
    return delay(ms, undefined, { signal: this.options.signal });
  }

  #connect(binary: string): Tmux {
    return createTmux({
      binary,
      socket: this.home.tmuxSocket,
      configFile: join(this.run, 'tmux.conf'),
      env: this.env,
      timeoutMs: 5000,
    });
  }
}
