import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutables } from '@slipway/env-layers';
import { adviceOf, type Hint } from '@slipway/errors';
import type { Resolver } from '@slipway/launch';
import { isDamage, SessionError, type Damage } from '@slipway/session-store';
import { readRecord, setAsideDamaged, updateFile, updateRecord } from '@slipway/store';
import { createTmux, TmuxError, type Probe, type Tmux } from '@slipway/tmux';
import * as z from 'zod/mini';
import type { TransportContext } from '../context.js';
import type { Survey } from '../survey.js';

const SERVER_FORMAT = { version: 1, schema: z.object({ binary: z.string() }) };

const TMUX_CONFIG = `# Written by Slipway.
set -g history-limit 20000
set -g mouse on
set -s escape-time 10
set -s focus-events on
set -s set-clipboard on
set -s extended-keys always
set -sq extended-keys-format csi-u
set -s terminal-features[90] '*:extkeys:clipboard'
set -g allow-passthrough on
set -g update-environment ''
set -g status-left ' #S '
set -g status-left-length 70
set -g status-right ' Ctrl-b d detaches '
`;

/** The home's own tmux server, in which every session has a pane. */
export class PaneServer {
  readonly #context: TransportContext;
  readonly #file: string;
  #finding?: Promise<Tmux>;

  constructor(context: TransportContext) {
    this.#context = context;
    this.#file = join(context.home.state, 'tmux.json');
  }

  /** With the program that started the server: a client of another version may be refused, and a probe for each call would be slow. */
  async connect(): Promise<Tmux> {
    const file = this.#file;
    // It only saves a search, so a damaged one stops nothing.
    const known = (
      await this.#context.files.read(file, () => readRecord(file, SERVER_FORMAT)).catch(() => undefined)
    )?.binary;
    if (known && existsSync(known)) return this.#clientOf(known);
    return (this.#finding ??= this.#findTmux().finally(() => (this.#finding = undefined)));
  }

  /** Whether this home has ever had a server. */
  get wasStarted(): boolean {
    return existsSync(this.#context.home.tmuxSocket) || existsSync(this.#file);
  }

  async findDamage(): Promise<Damage[]> {
    const file = this.#file;
    const error: unknown = await readRecord(file, SERVER_FORMAT).catch((failure: unknown) => failure);
    const repair = { description: `Set ${file} aside`, run: () => this.#findTmux() };
    return isDamage(error) ? [{ file, message: error.message, repair }] : [];
  }

  /** For a new pane, which may have to start the server. */
  async connectToLaunch(resolver: Resolver): Promise<Tmux> {
    const tmux = await this.connect();
    const probe = await tmux.probe();
    if (probe.server === 'failed')
      throw new SessionError('PROBE_FAILED', probe.error.message, adviceOf(probe.error));
    return probe.server === 'gone' ? this.#findTmux(resolver) : tmux;
  }

  /** The server may have been started by an older Slipway, with other settings for keys and the clipboard. */
  async connectToAttach(): Promise<Tmux> {
    const tmux = await this.connect();
    await this.#writeConfig()
      .then(tmux.reloadConfig)
      .catch(() => {});
    return tmux;
  }

  /** Every pane, in one call for the whole survey. */
  probe(survey: Pick<Survey, 'share' | 'isOfAll'>): Promise<Probe> {
    return survey.share('panes', () =>
      this.connect().then(
        (tmux) => tmux.probe(),
        (error: Error & Partial<Hint>): Probe => {
          if (!survey.isOfAll) throw error;
          return { server: 'failed', error: new TmuxError('TMUX_MISSING', error.message, adviceOf(error)) };
        },
      ),
    );
  }

  async tidy(): Promise<void> {
    if (existsSync(this.#context.home.tmuxSocket)) await (await this.connect()).tidy();
  }

  /** For a new server: the tmux of the login shell, or else the caller's. */
  async #findTmux(resolver?: Resolver): Promise<Tmux> {
    const context = this.#context;
    const { env } = await (resolver ?? (await context.resolver())).resolve({ git: false });
    const [binary] = [env, context.env].flatMap((source) => findExecutables('tmux', source, '/'));
    if (!binary)
      throw new TmuxError(
        'TMUX_MISSING',
        'Sessions need tmux, which is not on PATH',
        process.platform === 'win32' ? 'Use Slipway inside WSL.' : 'Install tmux 3.3 or later.',
      );
    const tmux = this.#clientOf(binary);
    await setAsideDamaged(this.#file, SERVER_FORMAT);
    await updateRecord(this.#file, SERVER_FORMAT, () => ({ binary }));
    await this.#writeConfig();
    return tmux;
  }

  async #writeConfig(): Promise<void> {
    await updateFile(join(this.#context.home.run, 'tmux.conf'), (current) =>
      current?.toString() === TMUX_CONFIG ? undefined : TMUX_CONFIG,
    );
  }

  #clientOf(binary: string): Tmux {
    const { home, env } = this.#context;
    return createTmux({
      binary,
      socket: home.tmuxSocket,
      configFile: join(home.run, 'tmux.conf'),
      env,
      timeoutMs: 5000,
    });
  }
}
