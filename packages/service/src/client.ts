import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { advise, type Hint, type HintParts, type SuggestedFix } from '@slipway/errors';
import { findDaemon, type DaemonInfo, type Home } from '@slipway/home';
import * as z from 'zod/mini';
import { ServiceError } from './error.js';

export interface DaemonProblem extends Partial<Hint> {
  readonly source: string;
  readonly message: string;
}

const statusReply = z.object({
  problems: z.array(
    z.object({
      source: z.string(),
      message: z.string(),
      hint: z.optional(z.string()),
      fix: z.optional(z.custom<SuggestedFix>()),
      hintParts: z.optional(z.custom<HintParts>()),
    }),
  ),
});

export type DaemonStatus =
  | { readonly running: false; readonly pid: null; readonly url: null }
  | ({ readonly running: true; readonly problems: readonly DaemonProblem[] } & DaemonInfo);

export async function daemonStatus(home: Home): Promise<DaemonStatus> {
  const info = await findDaemon(home);
  if (!info) return { running: false, pid: null, url: null };
  const problems = await callDaemon(home, 'GET', '/status', statusReply).then(
    (status) => status.problems,
    ({ message, hint, fix, hintParts }: ServiceError) => [
      { source: 'daemon', message, hint, fix, hintParts },
    ],
  );
  return { running: true, ...info, problems };
}

export async function callDaemon<T>(
  home: Home,
  method: string,
  path: string,
  reply: z.ZodMiniType<T>,
  body?: object,
): Promise<T> {
  try {
    const signal = AbortSignal.timeout(5000);
    const sent = request({
      socketPath: home.daemonSocket,
      method,
      path: `/api/v1${path}`,
      signal,
      agent: false,
    }).end(body && JSON.stringify(body));
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return reply.parse(await json(response));
  } catch {
    throw new ServiceError(
      'NO_ANSWER',
      'The daemon does not answer',
      advise`Use ${{ action: 'restart-daemon' }}. Its log is ${home.log}.`,
    );
  }
}
