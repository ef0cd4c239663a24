import { findExecutables, type Env } from '@slipway/env-layers';
import { runProcess } from '@slipway/subprocess';
import { PassThrough } from 'node:stream';
import type { McpServer } from './read.js';

export interface ProbeOptions {
  readonly env: Env;
  readonly cwd: string;
  /** Default: 20,000, since npx may first have to install it. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

const HELLO = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'slipway', version: '1' } },
});
const ANSWER = /^\{.*"(result|error)"\s*:.*\}\s*$/m;

const toObject = (pairs: readonly { name: string; value: string }[]): Record<string, string> =>
  Object.fromEntries(pairs.map(({ name, value }) => [name, value]));

/** Greets a server as an agent would, and ends it again. It gives what is wrong, which may quote the server, or nothing. */
export async function probeMcpServer(
  server: McpServer,
  { env, cwd, timeoutMs = 20_000, signal }: ProbeOptions,
): Promise<string | undefined> {
  const tooSlow = `gave no answer in ${timeoutMs / 1000} s`;
  if ('url' in server) {
    const deadline = AbortSignal.timeout(timeoutMs);
    const response = await fetch(server.url, {
      ...(server.type === 'http' && { method: 'POST', body: HELLO }),
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...toObject(server.headers),
      },
      signal: AbortSignal.any([deadline, ...(signal ? [signal] : [])]),
    }).catch((error: Error) => error);
    signal?.throwIfAborted();
    if (response instanceof Error)
      return deadline.aborted
        ? tooSlow
        : `cannot be reached: ${(response.cause as Error | undefined)?.message ?? response.message}`;
    await response.body?.cancel();
    return response.ok ? undefined : `answered HTTP ${response.status}`;
  }

  if (findExecutables(server.command, env, cwd).length === 0)
    return `needs ${server.command}, which is not on the session's PATH`;
  // Its stdin stays open, since a server takes the end of that for its own.
  const [input, answered] = [new PassThrough(), new AbortController()];
  input.write(`${HELLO}\n`);
  let output = '';
  try {
    const { stopped, exitCode, stderr } = await runProcess([server.command, ...server.args], {
      env: { ...env, ...toObject(server.env) },
      cwd,
      timeoutMs,
      input,
      endLeftovers: true,
      signal: AbortSignal.any([answered.signal, ...(signal ? [signal] : [])]),
      onOutput: (text, stream) => stream === 'stdout' && ANSWER.test((output += text)) && answered.abort(),
    });
    const said = stderr.trim().split('\n').at(-1)?.slice(0, 300);
    return answered.signal.aborted
      ? undefined
      : `${stopped ? tooSlow : `exited with status ${exitCode}`}${said ? `: ${said}` : ''}`;
  } catch (error) {
    signal?.throwIfAborted();
    return answered.signal.aborted ? undefined : `could not be started: ${(error as Error).message}`;
  }
}
