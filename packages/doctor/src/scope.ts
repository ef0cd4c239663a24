import { stripVTControlCharacters } from 'node:util';
import { isCredentialName, mergeLayers, redact, type Env } from '@slipway/env-layers';
import { runProcess, SubprocessError } from '@slipway/subprocess';
import type { CheckContext, ExecOptions, ExecResult, Overlay } from './types.js';

const RAW_CHARS = 4000;

/** All that belongs to one run of one check: its environment, its processes and its secrets. */
export class Scope {
  readonly context: CheckContext;
  readonly #overlay: Overlay;
  readonly #controller = new AbortController();
  readonly #running: Promise<unknown>[] = [];
  readonly #log: { command: string; output: string }[] = [];
  readonly #secrets = new Set<string>();
  readonly #redactors: ((text: string) => string)[] = [];

  constructor(env: Env, cwd: string, overlay: Overlay = {}) {
    this.#overlay = { ...overlay };
    this.context = Object.freeze({
      env: this.overlaid(env),
      cwd,
      signal: this.#controller.signal,
      exec: (argv: readonly string[], options: ExecOptions = {}) => this.#exec(argv, options),
      redactWith: (redactor: (text: string) => string) => void this.#redactors.push(redactor),
    });
  }

  overlaid(env: Env, more: Overlay = {}): Readonly<Record<string, string>> {
    const overlay = { ...this.#overlay, ...more };
    for (const [name, value] of Object.entries(env))
      if (value && isCredentialName(name)) this.#secrets.add(value);
    for (const value of Object.values(overlay)) if (value) this.#secrets.add(value);
    return mergeLayers([
      { name: 'base', vars: env },
      { name: 'overlay', vars: overlay },
    ]).env;
  }

  hide(text: string): string {
    return this.hideOwn(this.#redactors.reduce((result, redactor) => redactor(result), text));
  }

  /** Hides only overlays and credentials. A check's wider redactors could garble a path in its advice. */
  hideOwn(text: string): string {
    return redact(text, this.#secrets);
  }

  /** Ends what is still running, and gives the raw output. */
  async close(): Promise<string> {
    this.#controller.abort(new Error('The check is over'));
    await Promise.all(this.#running);
    const entries = this.#log.map(
      ({ command, output }) =>
        `$ ${this.hide(command)}\n${this.hide(stripVTControlCharacters(output)).trim().slice(-RAW_CHARS)}`,
    );
    return entries.join('\n');
  }

  #exec(
    argv: readonly string[],
    { env = this.context.env, overlay, timeoutMs = Infinity, secretOutput }: ExecOptions,
  ): Promise<ExecResult> {
    const entry = { command: argv.join(' '), output: '' };
    this.#log.push(entry);
    const running = runProcess(argv, {
      env: this.overlaid(env, overlay),
      cwd: this.context.cwd,
      signal: this.context.signal,
      timeoutMs,
      maxOutputBytes: 1024 * 1024,
      endLeftovers: true,
      onOutput: (text, stream) => (entry.output += secretOutput && stream === 'stdout' ? '' : text),
    }).catch((error: unknown): ExecResult => {
      if (!(error instanceof SubprocessError)) throw error;
      entry.output = error.message;
      return { exitCode: 127, signal: null, stdout: '', stderr: error.message, startFailure: error.message };
    });
    // This also handles the rejection of a command that the check never awaited.
    this.#running.push(running.catch(() => {}));
    return running;
  }
}
