import type { ConfigEntry } from './config-block.js';
import { GitError } from './error.js';

export interface ManagedCredential {
  /** An http or https address: a host, or a path under one. */
  readonly url: string;
  /** Default: `x-access-token`. */
  readonly username?: string;
  readonly token: string;
}

/** Config that makes git use these credentials and no other helper's. The tokens are only in `vars`. */
export function planCredentials(credentials: readonly ManagedCredential[]): {
  entries: ConfigEntry[];
  vars: Record<string, string>;
} {
  // Each URL clears the helpers before it, so the most specific goes last.
  const all = [...new Map(credentials.map(describe).map((item) => [item.url, item])).values()].sort(
    (a, b) => a.path.length - b.path.length,
  );

  const entries = all.flatMap(({ url, path, id }): ConfigEntry[] => {
    // printf is built in, so the token is in no argv. With no token, `quit` stops git from asking elsewhere.
    const helper = `!f() { test "$1" = get || return 0; test -n "$SLIPWAY_GIT_TOKEN_${id}" || { echo quit=1; return; }; printf 'username=%s\\npassword=%s\\n' "$SLIPWAY_GIT_USER_${id}" "$SLIPWAY_GIT_TOKEN_${id}"; }; f`;
    // Git matches whole path segments, and a remote may be written either way.
    return [url, ...(path ? [`${url}.git`] : [])].flatMap((match): ConfigEntry[] => [
      [`credential.${match}.helper`, ''],
      [`credential.${match}.helper`, helper],
    ]);
  });

  const vars = Object.fromEntries(
    all.flatMap(({ id, username, token }) => [
      [`SLIPWAY_GIT_USER_${id}`, username],
      [`SLIPWAY_GIT_TOKEN_${id}`, token],
    ]),
  );
  const github = all.find(({ host }) => host === 'github.com');
  return {
    entries,
    vars: {
      ...vars,
      SLIPWAY_GH_HOSTS: all
        .toReversed()
        .map(({ host, path, id }) => `${`${host}${path}`.toLowerCase()}/=${id}`)
        .join(' '),
      // For a gh that is reached without the shim, as from an agent's own login shell.
      ...(github && { GH_TOKEN: github.token }),
    },
  };
}

function describe(
  { url: given, username = 'x-access-token', token }: ManagedCredential,
  index: number,
): Record<'url' | 'host' | 'path' | 'id' | 'username' | 'token', string> {
  const refuse = (why: string, hint: string): never => {
    throw new GitError('BAD_CREDENTIAL', `Git credential ${index} ${why}`, hint);
  };
  const parsed = URL.canParse(given) ? new URL(given) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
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

  const path = parsed.pathname.replace(/(\.git)?\/*$/, '');
  const url = parsed.origin + path;
  // Named for the URL and not by position, so that config inherited from an older launch cannot pick up another host's token.
  const id = process
    .getBuiltinModule('node:crypto')
    .createHash('sha256')
    .update(url)
    .digest('hex')
    .slice(0, 10)
    .toUpperCase();
  return { url, host: parsed.host, path, id, username, token };
}
