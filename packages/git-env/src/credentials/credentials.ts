import type { Env } from '@slipway/env-layers';
import type { Scope } from '../precedence/address.js';
import { planGhVariables } from './gh-variables.js';
import type { ConfigEntry } from '../git/config-block.js';
import { configureHost } from './credential-helper.js';
import { GitError } from '../error.js';

const [GITHUB, GITHUB_ALIAS] = ['https://github.com', 'https://www.github.com'];

export interface ManagedCredential {
  /** An http or https address: a host, or a path under one. */
  readonly url: string;
  /** Default: `x-access-token`. */
  readonly username?: string;
  readonly token: string;
  /** A new token can be fetched for it. This counts only with the layer's `renewProgram`. */
  readonly isRenewable?: boolean;
  /** In milliseconds since 1970, where that is known. */
  readonly expiresAt?: number;
}

/** Config that makes git use these credentials and no other helper's. The tokens are only in `vars`. */
export function planCredentials(
  credentials: readonly ManagedCredential[],
  env: Env,
): {
  entries: ConfigEntry[];
  vars: Record<string, string | null>;
  scopes: Scope[];
} {
  const all = [
    ...new Map(credentials.map(describe).map((item) => [item.url.toLowerCase(), item])).values(),
  ].sort((a, b) => a.path.length - b.path.length);
  const entries = [...new Set(all.map(({ origin }) => origin))].flatMap((origin) => {
    const routes = all.filter((item) => item.origin === origin).reverse();
    return [origin, ...(origin === GITHUB ? [GITHUB_ALIAS] : [])].flatMap((name) =>
      configureHost(name, routes),
    );
  });
  const vars = Object.fromEntries(
    all.flatMap(({ id, username, token, renewal }) => [
      [`SLIPWAY_GIT_USER_${id}`, username],
      [`SLIPWAY_GIT_TOKEN_${id}`, token],
      [`SLIPWAY_GIT_URL_${id}`, renewal?.url ?? null],
      [`SLIPWAY_GIT_EXPIRES_${id}`, renewal?.expiresAt?.toString() ?? null],
    ]),
  );
  return {
    entries,
    scopes: all.map(({ origin, path }) => ({ origin, path })),
    vars: {
      ...vars,
      SLIPWAY_GH_HOSTS: all
        .toReversed()
        .map(({ host, path, id }) => `${`${host}${path}`.toLowerCase()}/=${id}`)
        .join(' '),
      ...planGhVariables(all, env),
    },
  };
}

export function parseScope({ origin, pathname }: URL): Scope {
  return { origin, path: pathname.replace(/\/+/g, '/').replace(/(\.git)?\/?$/i, '') };
}

function describe(
  { url: given, username = 'x-access-token', token, isRenewable, expiresAt }: ManagedCredential,
  index: number,
): Record<'url' | 'origin' | 'host' | 'path' | 'id' | 'username' | 'token', string> & {
  renewal?: { url: string; expiresAt?: number };
} {
  const refuse = (why: string, hint: string): never => {
    throw new GitError('BAD_CREDENTIAL', `Git credential ${index} ${why}`, hint);
  };
  const parsed = URL.canParse(given) ? new URL(given) : undefined;
  if (
    !parsed ||
    !/^https?:$/.test(parsed.protocol) ||
    parsed.username ||
    parsed.password ||
    /[^\w.:[\]-]/.test(parsed.host)
  ) {
    return refuse(
      'has no plain http or https URL',
      'Write it as https://github.com, or with a path, and with no user in it.',
    );
  }
  if (!token || /[\r\n\0]/.test(token + username))
    refuse(
      `(${parsed.host}) is empty or has more than one line`,
      'If a command prints more, add `| head -n 1`.',
    );

  const { path } = parseScope(parsed);
  const url = parsed.origin + path;
  // Named for the URL and not by position, so that config inherited from an older launch cannot pick up another host's token.
  const id = process
    .getBuiltinModule('node:crypto')
    .createHash('sha256')
    .update(url)
    .digest('hex')
    .slice(0, 10)
    .toUpperCase();
  const renewal = isRenewable ? { url: given, expiresAt } : undefined;
  return { url, origin: parsed.origin, host: parsed.host, path, id, username, token, renewal };
}
