import { SERVE_ARGS } from './envelope.js';
import { RemoteError } from './error.js';
import { capture, CONTACT_MS } from './exchange.js';
import { routeTo } from './run.js';
import { adviseInstall, noAnswer } from './ssh/diagnose.js';
import type { Captured, Host, RemoteOptions, Request } from './types.js';

export interface HostReport {
  readonly name: string;
  /** Slipway answered there. The command may still have failed, which `error` says. */
  readonly reachable: boolean;
  readonly version?: string;
  readonly error?: string;
}

export interface HostAnswer<T> extends HostReport {
  readonly answer?: T;
}

export interface AskOptions<T> extends Omit<RemoteOptions, 'mayPrompt'> {
  /** The command that runs Slipway on this machine, which then answers first, as `local`. */
  readonly self?: readonly string[];
  /** For a host's whole answer. */
  readonly timeoutMs: number;
  /** Gives `undefined` for JSON that is not of the expected shape. */
  readonly parse: (json: unknown) => T | undefined;
}

const LOCAL: Host = { name: 'local', ssh: 'localhost' };

/** Asks every host at once for a command's JSON. What goes wrong with one is in its own entry, and delays no other. */
export function askAll<T>(
  hosts: readonly Host[],
  request: Request,
  options: AskOptions<T>,
): Promise<HostAnswer<T>[]> {
  return Promise.all(
    [...(options.self ? [LOCAL] : []), ...hosts].map((host) => askOne(host, request, options)),
  );
}

async function askOne<T>(host: Host, request: Request, options: AskOptions<T>): Promise<HostAnswer<T>> {
  const { name } = host;
  const { self = [], timeoutMs, env, contactTimeoutMs = CONTACT_MS } = options;
  const deadline = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any([deadline, ...(options.signal ? [options.signal] : [])]);
  const limited = { ...options, mayPrompt: false, contactTimeoutMs, signal };
  let version: string | undefined;
  try {
    const route =
      host === LOCAL ? { host, env, argv: [...self, ...SERVE_ARGS] } : await routeTo(host, limited);
    const output = await capture(route, request, { onContact: (said) => (version = said) }, limited);
    return { name, reachable: true, version, answer: readAnswer(host, output, options.parse) };
  } catch (error) {
    options.signal?.throwIfAborted();
    const cause = deadline.aborted ? noAnswer(host, timeoutMs) : (error as Error);
    const hasRun = cause instanceof RemoteError && cause.code === 'FAILED';
    return { name, reachable: hasRun, version, error: cause.message };
  }
}

/**
 * A command's JSON. Its exit code does not matter, since Doctor exits 1 with a whole report.
 * @throws {RemoteError}
 */
export function readAnswer<T>(host: Host, { stdout, stderr }: Captured, parse: AskOptions<T>['parse']): T {
  const { name } = host;
  const answer = parse(parseJson(stdout));
  if (answer !== undefined) return answer;
  const [, message, hint = ''] = /error: (.*)(?:\n +(.*))?/.exec(stderr) ?? [];
  throw message
    ? new RemoteError('FAILED', `On ${name}: ${message}`, hint)
    : new RemoteError(
        'BAD_ANSWER',
        `The answer of ${name} is not the JSON that was expected`,
        adviseInstall(host),
      );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
