// A GitHub App signs a short-lived JWT with its private key, and exchanges that for an installation's token.
import { createPrivateKey, sign } from 'node:crypto';
import * as z from 'zod/mini';
import { GitError } from '../error.js';
import { parseScope } from '../credentials/credentials.js';

export interface GitHubApp {
  /** The credential's address. A path names the owner, or the one repository for which the token is. */
  readonly url: string;
  /** Its app id or its client id. */
  readonly appId: string | number;
  /** Default: the one for the address's owner, or the app's only one. */
  readonly installationId?: string | number;
  /** In PEM form. Its line ends may be written as `\n`. */
  readonly privateKey: string;
  readonly signal?: AbortSignal;
}

const TIMEOUT_MS = 20_000;
const installation = z.object({ id: z.number() });

/** `expiresAt` is in milliseconds since 1970. @throws {GitError} */
export async function mintInstallationToken(app: GitHubApp): Promise<{ token: string; expiresAt: number }> {
  const address = new URL(app.url);
  const [owner, repository] = parseScope(address).path.split('/').slice(1);
  const jwt = signJwt(app);

  /** Nothing for a 404. */
  async function call<T>(path: string, schema: z.ZodMiniType<T>, body?: object): Promise<T | undefined> {
    const response = await fetch(apiOf(address) + path, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        authorization: `Bearer ${jwt}`,
        accept: 'application/vnd.github+json',
        'content-type': 'application/json',
      },
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(app.signal ? [app.signal] : [])]),
    }).catch((error: Error) => {
      app.signal?.throwIfAborted();
      return refuse(
        app,
        `cannot reach ${apiOf(address)}: ${(error.cause as Error | undefined)?.message ?? error.message}`,
        'Check the network.',
      );
    });
    if (response.status === 404) return undefined;
    const json: unknown = await response.json().catch(() => undefined);
    const { data } = schema.safeParse(json);
    if (response.ok && data !== undefined) return data;
    const said =
      z.object({ message: z.string() }).safeParse(json).data?.message ?? 'its answer cannot be read';
    return refuse(
      app,
      `was refused (HTTP ${response.status}): ${said}`,
      "Check its id, its key and this machine's clock.",
    );
  }

  async function findInstallation(): Promise<number | undefined> {
    if (repository) return (await call(`/repos/${owner}/${repository}/installation`, installation))?.id;
    if (owner)
      return (
        (await call(`/orgs/${owner}/installation`, installation)) ??
        (await call(`/users/${owner}/installation`, installation))
      )?.id;
    const all = (await call('/app/installations', z.array(installation))) ?? [];
    if (all.length > 1)
      refuse(app, `has ${all.length} installations`, 'Give "installationId", or put the owner in the URL.');
    return all[0]?.id;
  }

  const id = app.installationId ?? (await findInstallation());
  const schema = z.object({ token: z.string(), expires_at: z.iso.datetime({ offset: true }) });
  const minted =
    id !== undefined &&
    (await call(
      `/app/installations/${id}/access_tokens`,
      schema,
      repository ? { repositories: [repository] } : {},
    ));
  if (!minted)
    return refuse(app, 'is not installed there', 'Install it on that owner, or correct "installationId".');
  return { token: minted.token, expiresAt: Date.parse(minted.expires_at) };
}

function apiOf({ origin, hostname }: URL): string {
  const host = hostname.replace(/^www\./, '');
  return host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : `${origin}/api/v3`;
}

function signJwt(app: GitHubApp): string {
  const now = Math.floor(Date.now() / 1000);
  // GitHub allows ten minutes, and asks for a start in the past, since clocks differ.
  const signed = [
    { alg: 'RS256', typ: 'JWT' },
    { iat: now - 60, exp: now + 480, iss: String(app.appId) },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  try {
    const key = createPrivateKey(app.privateKey.replaceAll('\\n', '\n').trim());
    return `${signed}.${sign('RSA-SHA256', Buffer.from(signed), key).toString('base64url')}`;
  } catch {
    return refuse(
      app,
      'has a private key that cannot be read',
      'Give the whole .pem file, from BEGIN to END.',
    );
  }
}

function refuse({ appId, url }: GitHubApp, why: string, hint: string): never {
  throw new GitError('BAD_CREDENTIAL', `The GitHub App ${appId} for ${url} ${why}`, hint);
}
