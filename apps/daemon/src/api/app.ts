import { API_BASE, describeApi, listOperations, splitRoute } from '@slipway/client';
import { advise } from '@slipway/errors';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import * as z from 'zod/mini';
import { DaemonError } from '../error.js';
import type { Page } from '../page.js';
import type { Services } from '../services.js';
import { describeError } from './errors.js';
import type { Call, DaemonAddress } from './handlers.js';
import { readBody, readQuery } from './input.js';
import { createHandlers } from './routes/index.js';
import { streamEvents } from './stream.js';

/** `isPrivate`: it came through the Unix socket, which only the user can open. */
type Env = { Bindings: { isPrivate: boolean; info: DaemonAddress } };
export type App = Hono<Env>;

type AnyHandler = (call: Call, emit?: (event: unknown) => void) => Promise<unknown>;

export function createApp(services: Services, page: Page): App {
  const { tokens, log, preferences } = services;
  const app = new Hono<Env>();
  const handlers = createHandlers(services);

  function explain(error: unknown): ReturnType<typeof describeError> {
    const { status, failure } = describeError(error);
    if (status === 500) log.error(String((error as Error).stack));
    const redact = <T extends { message: string }>(item: T): T => ({
      ...item,
      message: preferences.redact(item.message),
    });
    return { status, failure: { ...redact(failure), issues: failure.issues?.map(redact) } };
  }
  app.onError((error, c) => {
    const { status, failure } = explain(error);
    return c.json({ error: failure }, status, status === 401 ? { 'www-authenticate': 'Bearer' } : {});
  });

  const senderOf = (c: Context<Env>): 'api' | 'page' | undefined =>
    tokens.senderOf(/^Bearer (\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1] ?? '');

  const self = ["'self'"];
  const none = ["'none'"];
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: self,
        // The terminal writes style sheets of its own.
        styleSrc: [...self, "'unsafe-inline'"],
        imgSrc: [...self, 'blob:'],
        baseUri: none,
        formAction: none,
        frameAncestors: none,
      },
    }),
    async (c, next) => {
      refuseForeign(c, tokens.forwardedPorts);
      await next();
      c.header('cache-control', 'no-store');
    },
  );
  app.use('/api/*', (c, next) => {
    if (c.env.isPrivate || senderOf(c)) return next();
    throw new DaemonError(
      'UNAUTHORIZED',
      'The token is missing or wrong',
      "Send `Authorization: Bearer` with the content of run/token in Slipway's home.",
    );
  });

  app.post('/sign-in', limit(), async (c) => {
    const token = tokens.redeem((await readBody(c.req, z.object({ ticket: z.string() }))).ticket);
    if (token) return c.json({ token });
    throw new DaemonError(
      'UNAUTHORIZED',
      'The link has been used, or is too old',
      advise`Use ${{ action: 'open-page' }} again.`,
    );
  });
  app.post('/proof', limit(), async (c) => {
    const { challenge } = await readBody(c.req, z.object({ challenge: z.string() }));
    return c.json(tokens.prove(challenge, c.req.header('host') ?? ''));
  });
  app.get('/api/page-key', (c) => c.json({ key: tokens.pageKey }));
  app.get(`${API_BASE}/openapi.json`, (c) => c.json(describeApi(c.env.info.version)));
  for (const { group, name, operation } of listOperations()) {
    const { method, path, hasBody } = splitRoute(operation);
    const { input: schema = z.unknown(), stream, large } = operation;
    const handle = Reflect.get(handlers[group], name) as AnyHandler;
    app.on(method, API_BASE + path, limit(large), async (c) => {
      const { signal } = c.req.raw;
      const input = hasBody ? await readBody(c.req, schema) : readQuery(c.req, schema);
      const call = { input, signal, info: c.env.info, source: senderOf(c) ?? 'api', params: c.req.param() };
      if (!stream) return c.json((await handle(call)) as object);
      return streamEvents(stream, (emit, gone) => handle({ ...call, signal: gone }, emit), {
        signal,
        describe: (error) => explain(error).failure,
      });
    });
  }

  app.all('*', (c) => {
    const file = c.req.method === 'GET' || c.req.method === 'HEAD' ? page.get(c.req.path) : undefined;
    if (file) return c.body(file.body, 200, { 'content-type': file.type });
    throw new DaemonError(
      'NO_SUCH_ROUTE',
      `There is no ${c.req.method} ${c.req.path}`,
      `${API_BASE}/openapi.json lists the routes.`,
    );
  });
  return app;
}

// A page elsewhere can make a browser call 127.0.0.1, under its own name too by changing its DNS.
function refuseForeign(c: Context<Env>, forwardedPorts: ReadonlySet<number>): void {
  const { host = '', origin } = c.req.header();
  const ports = [new URL(c.env.info.url).port, ...forwardedPorts];
  const isOwn =
    c.env.isPrivate ||
    ports.some((port) => [`127.0.0.1:${port}`, `localhost:${port}`].includes(host.toLowerCase()));
  if (!isOwn || (origin !== undefined && origin !== `http://${host}`))
    throw new DaemonError('FORBIDDEN', 'The Host or Origin is not this daemon', `Use ${c.env.info.url}.`);
}

// JSON can make a prompt of 1 MB six times as long.
function limit(large = false): MiddlewareHandler {
  const maxSize = large ? 8 * 1024 * 1024 : 256 * 1024;
  const refuse = (): never => {
    throw new DaemonError(
      'TOO_LARGE',
      `What was sent is over the limit of ${large ? '8 MB' : '256 kB'}`,
      'Nothing was changed.',
    );
  };
  const counted = bodyLimit({
    maxSize,
    onError: (c) => {
      c.header('connection', 'close');
      return refuse();
    },
  });
  // Before the body is touched: only then is it discarded, and the connection still good.
  return (c, next) => (Number(c.req.header('content-length')) > maxSize ? refuse() : counted(c, next));
}
