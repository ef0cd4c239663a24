import { runProcess } from '@slipway/subprocess';
import type { Notice } from './notices.js';

/** The command and its environment. A `Resolver` of `@slipway/launch` is one. */
export interface NotifySettings {
  readonly preferences: { readonly notify?: string; readonly notifyOn?: readonly string[] };
  resolve(request: { readonly overrides: Readonly<Record<string, string>>; readonly git: false }): Promise<{
    readonly env: Readonly<Record<string, string>>;
    readonly cwd: string;
    redact(text: string): string;
  }>;
}

const TIMEOUT_MS = 30_000;
const USUAL_EVENTS: readonly Notice['type'][] = [
  'waiting',
  'crashed',
  'gave-up',
  'blocked',
  'unknown',
  'stalled',
  'held',
  'moved',
];
// The command may quote a webhook's secret, so it stays out of the argv.
const SCRIPT = 'eval "unset SLIPWAY_COMMAND; $SLIPWAY_COMMAND"';

/** Runs the `notify` command of preferences if it wants this notice, and says whether it did. @throws {Error} if the command fails. */
export async function runNotifyCommand(
  { preferences, resolve }: NotifySettings,
  { type, session, message, turnId = '', outcome = '', cause = '' }: Notice,
  signal?: AbortSignal,
): Promise<boolean> {
  if (!preferences.notify || !(preferences.notifyOn ?? USUAL_EVENTS).includes(type)) return false;
  const overrides = {
    SLIPWAY_COMMAND: preferences.notify,
    SLIPWAY_EVENT: type,
    SLIPWAY_SESSION: session,
    SLIPWAY_MESSAGE: message,
    SLIPWAY_TURN: turnId,
    SLIPWAY_OUTCOME: outcome,
    SLIPWAY_CAUSE: cause,
  };
  // Without the git layer, whose credential may be the very one that is blocked.
  const { env, cwd, redact } = await resolve({ overrides, git: false });
  const { exitCode, stopped, stderr } = await runProcess(['/bin/sh', '-c', SCRIPT], {
    env,
    cwd,
    timeoutMs: TIMEOUT_MS,
    signal,
  });
  if (exitCode === 0) return true;
  const lastLine = redact(stderr).trim().split('\n').at(-1)?.slice(0, 300);
  throw new Error(
    stopped ? 'it did not finish in 30 s' : `status ${exitCode}${lastLine ? `: ${lastLine}` : ''}`,
  );
}
