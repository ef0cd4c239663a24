import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findExecutables, type Env } from '@slipway/env-layers';
import { runProcess } from '@slipway/subprocess';
import type { ShellEnvProblem } from '../types.js';
import { readOutputSync } from './attempt.js';

export const MISE_FILES: readonly string[] = [
  'mise.local.toml',
  '.mise.local.toml',
  'mise.toml',
  '.mise.toml',
  'mise/config.toml',
  '.mise/config.toml',
  '.config/mise.toml',
  '.config/mise/config.toml',
];

const TIMEOUT_MS = 3000;

/** The configs that a folder and those above it have, the nearest first. */
export function findMiseConfigs(folder: string): { folder: string; file: string }[] {
  const own = MISE_FILES.map((name) => ({ folder, file: join(folder, name) }));
  const above = folder === dirname(folder) ? [] : findMiseConfigs(dirname(folder));
  return [...own.filter(({ file }) => existsSync(file)), ...above];
}

/** Where `mise trust` leaves its permits. */
export function miseTrustFolder({ MISE_STATE_DIR, XDG_STATE_HOME, HOME }: Env): string {
  return `${MISE_STATE_DIR ?? `${XDG_STATE_HOME ?? `${HOME}/.local/state`}/mise`}/trusted-configs`;
}

/** mise trusts a config by its path, so not in a new worktree, and its hook says so only on stderr. */
export async function findUntrustedMise(env: Env, cwd: string): Promise<ShellEnvProblem[]> {
  const inquiry = planInquiry(env, cwd);
  if (!inquiry) return [];
  const result = await runProcess(inquiry.argv, inquiry.options).catch(() => undefined);
  return inquiry.read(result?.stdout ?? '');
}

export function findUntrustedMiseSync(env: Env, cwd: string): ShellEnvProblem[] {
  const inquiry = planInquiry(env, cwd);
  return inquiry?.read(readOutputSync(inquiry.argv, inquiry.options)) ?? [];
}

/** mise is asked only if its hook is in the shell and has left a config out. */
function planInquiry(env: Env, cwd: string) {
  if (!env.MISE_SHELL || !existsSync(cwd)) return undefined;
  const session = readSession(env);
  const left = findMiseConfigs(realpathSync(cwd)).filter(({ file }) => !session.includes(file));
  const [mise] = left.length > 0 ? findExecutables('mise', env, '/') : [];
  if (!mise) return undefined;
  return {
    argv: [mise, 'trust', '--show'] as const,
    options: { env, cwd, timeoutMs: TIMEOUT_MS },
    read(stdout: string): ShellEnvProblem[] {
      const lines = stdout.split('\n').map((line) => line.replace(/^~/, () => env.HOME ?? ''));
      return left
        .filter(({ folder, file }) => [folder, file].some((path) => lines.includes(`${path}: untrusted`)))
        .map(({ folder, file }) => ({
          code: 'MISE_UNTRUSTED',
          message: `mise has not loaded ${file}, which is not trusted`,
          hint: `Read it, then run \`mise trust\` in ${folder}.`,
        }));
    },
  };
}

/** MessagePack, in which the paths of the loaded configs stand as plain text. */
function readSession({ __MISE_SESSION: session = '' }: Env): string {
  try {
    const zlib = process.getBuiltinModule('node:zlib');
    return zlib
      .inflateSync(Buffer.from(session, 'base64'), { finishFlush: zlib.constants.Z_SYNC_FLUSH })
      .toString();
  } catch {
    return '';
  }
}
