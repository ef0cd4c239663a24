import { runProcess } from '@slipway/subprocess';

export interface SetupOptions {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** Hides secrets in its output. */
  readonly redact?: (text: string) => string;
  /** Without this, a failure quotes the last lines. */
  readonly onOutput?: (text: string) => void;
  readonly signal?: AbortSignal;
}

const SETUP_TIMEOUT_MS = 3_600_000;

/** Runs a command such as `npm install` for up to an hour. It gives a sentence on how it failed, if it did. */
export async function runSetup(options: SetupOptions): Promise<string | undefined> {
  const { command, args, env, cwd, onOutput, redact = (text) => text } = options;
  let unfinishedLine = '';
  const { exitCode, signal, stopped, stdout, stderr } = await runProcess([command, ...args], {
    env,
    cwd,
    timeoutMs: SETUP_TIMEOUT_MS,
    maxOutputBytes: 256 * 1024 * 1024,
    signal: options.signal,
    // By whole lines, so that no secret is cut before it is found.
    onOutput(chunk) {
      const all = unfinishedLine + chunk;
      const end = Math.max(all.lastIndexOf('\n'), all.lastIndexOf('\r')) + 1;
      unfinishedLine = all.slice(end);
      if (end > 0) onOutput?.(redact(all.slice(0, end)));
    },
  });
  if (unfinishedLine) onOutput?.(`${redact(unfinishedLine)}\n`);
  if (exitCode === 0 && !stopped) return undefined;

  const how =
    stopped === 'timeout'
      ? 'did not finish in an hour'
      : `ended with ${signal ? `signal ${signal}` : `status ${exitCode}`}`;
  const lastLines = onOutput
    ? ''
    : redact((stderr || stdout).slice(-5000))
        .trim()
        .split('\n')
        .slice(-5)
        .join('\n');
  return `The setup command ${how}${lastLines && `:\n${lastLines}`}`;
}
