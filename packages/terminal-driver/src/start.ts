import { resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { createCatalog } from '@slipway/agents';
import { toProblem } from '@slipway/errors';
import { livenessOf, type Liveness, type SessionOptions, type Tmux } from '@slipway/tmux';
import { chooseConversation } from './conversation.js';
import type { PaneStatus, Run, Terminal } from './terminal.js';

export interface StartOptions extends Pick<SessionOptions, 'name' | 'cwd' | 'env' | 'size'> {
  readonly tmux: Tmux;
  /** The id of a built-in agent, or drivers of your own. Without it, the program's screen is unknown. */
  readonly agent?: string | Terminal['agent'];
  /** The program, with any arguments that must come first. */
  readonly command: readonly string[];
  /** The agent's arguments. Those that name its conversation are added. */
  readonly args?: readonly string[];
  /** The conversation to resume, from an earlier observation's `run`. */
  readonly conversation?: Run['conversation'];
  /** Ends the pauses of an interrupt or an answer. */
  readonly signal?: AbortSignal;
}

/** Starts a program in a new tmux session of that name. `tmux.killSession(name)` ends it. */
export async function startTerminal(options: StartOptions): Promise<Terminal> {
  const { tmux, name, cwd, env, size, command, args = [], signal } = options;
  const agent =
    typeof options.agent === 'string' ? createCatalog().get(options.agent) : (options.agent ?? {});
  const configFolder = resolve(cwd, (agent.terminal ?? agent.screen)?.configFolder?.(env) ?? '');
  const chosen =
    agent.terminal && chooseConversation(agent.terminal, configFolder, args, options.conversation);
  let run: Run = { startedAt: Date.now(), conversation: chosen?.conversation };
  let note = '';
  const pane = await tmux.createSession({
    name,
    cwd,
    env,
    size,
    argv: [...command, ...(chosen?.args ?? args)],
  });
  return {
    name,
    attach: `the tmux session ${name}`,
    agent,
    configFolder,
    probe: async () => statusOf(livenessOf(await tmux.probe(), pane)),
    capture: () => tmux.capture(pane, { styles: true }),
    sendKeys: (keys) => tmux.sendKeys(pane, keys),
    paste: (text, pasteOptions) => tmux.paste(pane, text, pasteOptions),
    loadRun: async () => run,
    saveRun: async (_run, changes) => (run = { ...run, ...changes }),
    loadNote: () => note,
    saveNote: (text) => void (note = text),
    readCached: (_file, read) => read(),
    pause: (ms) => delay(ms, undefined, { signal }),
  };
}

function statusOf(liveness: Liveness): PaneStatus {
  if (liveness.state === 'unknown')
    return { state: 'unknown', isAlive: false, problem: toProblem(liveness.error) };
  if (liveness.state === 'alive') return { state: 'starting', isAlive: true, pane: liveness.pane };
  const pane = liveness.state === 'dead' ? liveness.pane : undefined;
  if (!pane) return { state: 'lost', isAlive: false };
  return { state: 'exited', isAlive: false, pane, exit: { code: pane.exitCode, signal: pane.signal } };
}
