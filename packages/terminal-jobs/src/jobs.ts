import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutables, type Env } from '@slipway/env-layers';
import { updateFile } from '@slipway/store';
import {
  createTmux,
  TmuxError,
  type Pty,
  type PtyOptions,
  type SessionOptions,
  type Tmux,
} from '@slipway/tmux';

export interface TerminalJob {
  readonly name: string;
  readonly running: boolean;
  readonly exitCode?: number;
  /** The https addresses on its screen, such as that of a login. */
  readonly links: readonly string[];
}

export interface TerminalJobsOptions {
  /** A private folder, for the socket and the settings of the jobs' own tmux server. */
  readonly folder: string;
  /** For tmux itself. */
  readonly env: Env;
  /** An environment whose PATH is searched for tmux before that of `env`, such as the login shell's. */
  readonly preferredEnv?: () => Promise<Env>;
}

export interface TerminalJobs {
  /** Starts a program that goes on while nobody looks, and stays with its last screen until it is removed. One of that name that still runs is left as it is. */
  start(job: Omit<SessionOptions, 'size'>): Promise<void>;
  list(): Promise<TerminalJob[]>;
  remove(name: string): Promise<void>;
  /** Shows a job, or runs a command such as another server's `tmux attach`, beginning with its whole screen. */
  attach(
    target: { readonly job: string } | { readonly command: string; readonly args: readonly string[] },
    options: Omit<PtyOptions, 'argv'>,
  ): Promise<Pty>;
}

// Every key is the program's.
const CONFIG = `# Written by Slipway.
set -g status off
set -g prefix None
set -s escape-time 10
set -g update-environment ''
`;

export function openTerminalJobs({ folder, env, preferredEnv }: TerminalJobsOptions): TerminalJobs {
  const socket = join(folder, 'pty.sock');
  const configFile = join(folder, 'pty.conf');
  let known: Tmux | undefined;

  async function connect(): Promise<Tmux> {
    if (known && existsSync(socket)) return known;
    const sources = [(await preferredEnv?.()) ?? env, env];
    const [binary] = sources.flatMap((source) => findExecutables('tmux', source, '/'));
    if (!binary)
      throw new TmuxError(
        'TMUX_MISSING',
        'A terminal needs tmux, which is not on PATH',
        'Install tmux 3.3 or later.',
      );
    await updateFile(configFile, () => CONFIG);
    return (known = createTmux({ binary, socket, configFile, env }));
  }

  async function list(): Promise<TerminalJob[]> {
    const tmux = existsSync(socket) ? await connect() : undefined;
    const probe = await tmux?.probe();
    // The sessions that supply pseudo-terminals have numbers for names.
    const panes =
      probe?.server === 'running' ? probe.panes.filter(({ session }) => !/^\d+$/.test(session)) : [];
    const screens = (await tmux?.captureAll(panes)) ?? [];
    return panes.map(({ session, dead, exitCode }, index) => ({
      name: session,
      running: !dead,
      exitCode,
      links: findLinks(screens[index]?.text ?? ''),
    }));
  }

  return {
    list,
    async start(job) {
      if ((await list()).some(({ name, running }) => name === job.name && running)) return;
      const tmux = await connect();
      await tmux.killSession(job.name);
      await tmux.createSession({ ...job, size: { columns: 100, rows: 28 } });
    },
    async remove(name) {
      await (await connect()).killSession(name);
    },
    async attach(target, options) {
      const tmux = await connect();
      const { command, args } = 'job' in target ? tmux.attachCommand(target.job) : target;
      return tmux.openPty({ ...options, argv: [command, ...args] });
    },
  };
}

/** An address that fills its line goes on in the next. */
function findLinks(screen: string): string[] {
  const joined = screen.replace(/(?<=\S{70})\n(?=[!-~]+$)/gm, '');
  return [...new Set(joined.match(/https:\/\/[!#-&(-;=?-~]+/g))];
}
