import { createRedactor, isCredentialName } from '@slipway/env-layers';
import { startProcess, type Subprocess } from '@slipway/subprocess';
import { AcpError } from '../error.js';

export interface AgentProcessOptions {
  readonly command: string;
  readonly args?: readonly string[];
  /** The whole environment. Nothing is taken from `process.env`. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
  /** Hides more secrets in errors and logs. The values of credential names in `env` are always hidden. */
  readonly redact?: (text: string) => string;
  /** Gets each line of stderr, and each line of stdout that is not protocol, redacted. */
  readonly onLog?: (line: string) => void;
  /** Ends the agent. */
  readonly signal?: AbortSignal;
}

export async function startAgent({
  command,
  args = [],
  env,
  cwd,
  signal,
}: AgentProcessOptions): Promise<Subprocess> {
  signal?.throwIfAborted();
  return startProcess([command, ...args], { env, cwd, stdin: 'pipe' }).catch((error: Error) => {
    throw new AcpError('SPAWN_FAILED', error.message);
  });
}

export function redactorFor({
  env,
  redact: more = (text) => text,
}: AgentProcessOptions): (text: string) => string {
  const secrets = Object.entries(env).flatMap(([name, value]) =>
    value && isCredentialName(name) ? [value] : [],
  );
  const { redact } = createRedactor({ secrets });
  return (text) => redact(more(text));
}
