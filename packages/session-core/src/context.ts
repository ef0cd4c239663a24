import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Env } from '@slipway/env-layers';
import { openHistoryLog, type HistoryLog } from '@slipway/history';
import { createResolver, locateHome, type Home, type Resolver, type ResolverOptions } from '@slipway/launch';
import type { SessionRecord } from '@slipway/session-store';
import { FileCache, withLock, type NodeProgram } from '@slipway/store';
import type { Transport, TransportContext, Transports } from '@slipway/transports';
import type { SessionsOptions } from './types.js';

/** What every operation needs: the home, its locks and the transports. */
export class Context implements TransportContext {
  readonly options: SessionsOptions;
  readonly env: Env;
  readonly home: Home;
  readonly history: HistoryLog;
  readonly node?: string;
  readonly signal?: AbortSignal;
  readonly files: FileCache = new FileCache();
  readonly transports: Transports;
  /** The program that delivers a queue after its sender has gone. */
  readonly drainer: NodeProgram;
  /** Set while this process supervises, and so needs no detached drainer. */
  drainHere?: (name: string) => void;

  /** A listing asks for every session at once. */
  #opening?: Promise<Resolver | undefined>;

  constructor(
    options: SessionsOptions,
    createTransports: (context: Context) => Transports,
    drainer: NodeProgram,
  ) {
    this.drainer = drainer;
    this.options = options;
    this.env = { ...options.env, ...(options.home && { SLIPWAY_HOME: options.home }) };
    this.home = locateHome(this.env);
    this.history = openHistoryLog(join(this.home.state, 'history'));
    this.node = options.node;
    this.signal = options.signal;
    this.transports = createTransports(this);
  }

  transportOf(record: SessionRecord): Transport {
    return this.transports[record.transport ?? 'terminal'];
  }

  /** Always clean, so that a restore gives what the start gave. */
  async resolver(
    cwd: string = this.#defaultFolder(),
    more?: Pick<ResolverOptions, 'commandTimeoutMs' | 'shellCache' | 'startsNothing' | 'runCommand'>,
  ): Promise<Resolver> {
    const { shellCache, signal } = this.options;
    const preferences = await this.options.preferences?.();
    return createResolver({ env: this.env, cwd, clean: true, preferences, shellCache, signal, ...more });
  }

  /** For what needs only preferences, however often it is asked. Nothing, while those cannot be read. */
  sharedResolver(): Promise<Resolver | undefined> {
    this.#opening ??= this.files
      .read(this.home.preferences, () => this.resolver('/'))
      .catch(() => undefined)
      .finally(() => (this.#opening = undefined));
    return this.#opening;
  }

  /** Whoever prompts a session, starts it or stops it holds this lock. */
  withSessionLock<T>(name: string, work: () => Promise<T>): Promise<T> {
    return withLock(join(this.home.run, `session-${name}`), work, {
      timeoutMs: 120_000,
      signal: this.options.signal,
    });
  }

  now(): number {
    return this.options.now?.() ?? Date.now();
  }

  pause(ms: number): Promise<void> {
    return delay(ms, undefined, { signal: this.options.signal });
  }

  // The home folder's snapshot is the likeliest to be in the cache.
  #defaultFolder(): string {
    return this.env.HOME && existsSync(this.env.HOME) ? this.env.HOME : '/';
  }
}
