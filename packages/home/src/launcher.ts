import { existsSync, readFileSync } from 'node:fs';
import { cliWording, wordStep } from '@slipway/errors';
import { quote, quoteCommand } from '@slipway/exec-line';
import { lastingNodePath } from '@slipway/subprocess';
import type { Home } from './home.js';

/** The script at `home.launcher`, for callers that have no Node on PATH or the wrong one. `self` is Node and the CLI. */
function launcherScript(home: Home, self: readonly string[]): string {
  return `#!/bin/sh
# Written by Slipway. ${wordStep({ action: 'repair-launcher' }, cliWording)} writes it again.
[ -n "\${SLIPWAY_HOME-}" ] || export SLIPWAY_HOME=${quote(home.root)}
exec ${quoteCommand(self)} "$@"
`;
}

/** Whether the launcher starts `self`, which is the full paths of Node and the CLI. */
export function inspectLauncher(home: Home, self: readonly string[]): 'current' | 'different' | 'missing' {
  try {
    return readFileSync(home.launcher, 'utf8') === launcherScript(home, self) ? 'current' : 'different';
  } catch {
    return 'missing';
  }
}

/** @throws {StoreError} */
export async function writeLauncher(home: Home, self: readonly string[]): Promise<void> {
  const { updateFile } = await import('@slipway/store');
  await updateFile(home.launcher, () => launcherScript(home, self), { mode: 0o700 });
}

/**
 * Writes the launcher if it is missing, starts a program that is gone, or names a Node that the next upgrade
 * would remove. One that starts another working Slipway is left alone.
 * @throws {StoreError}
 */
export async function ensureLauncher(home: Home, self: readonly string[]): Promise<void> {
  const state = inspectLauncher(home, self);
  if (state === 'missing' || (state === 'different' && isDoomed(home))) await writeLauncher(home, self);
}

function isDoomed(home: Home): boolean {
  const [, node, cli] = /^exec '([^']+)' '([^']+)' "\$@"$/m.exec(readFileSync(home.launcher, 'utf8')) ?? [];
  if (!node || !cli) return false;
  return !existsSync(node) || !existsSync(cli) || lastingNodePath(node) !== node;
}
