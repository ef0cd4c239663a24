// Which of git's addresses a managed credential covers.

/** What one credential covers. `path` is empty for a whole host, and otherwise like `/acme/app`. */
export interface Scope {
  readonly origin: string;
  readonly path: string;
}

export interface Address {
  readonly kind: 'http' | 'ssh';
  /** All before the path, as written: `git@host:` or `https://host/`. */
  readonly root: string;
  /** A user, or a user and a password. */
  readonly login: string;
  readonly hostname: string;
  /** Empty for ssh. */
  readonly origin: string;
  /** With no slash at its start. */
  readonly path: string;
}

/** The managed scopes, and the host that each of the user's ssh aliases stands for. */
export interface Coverage {
  readonly scopes: readonly Scope[];
  readonly sshAliases: ReadonlyMap<string, string>;
}

const WITH_SCHEME = /^(https?|ssh|git\+ssh|ssh\+git):\/\/(?:([^/]*)@)?([^/]+)\//i;
const LIKE_SCP = /^(?:([^/@:]*)@)?(\[[^\]]+\]|[^/:]+):(?!\/\/|:)\/?/;

/** Other names under which the big forges serve the same repositories. */
const SAME_HOST = new Map([
  ['www.github.com', 'github.com'],
  ['ssh.github.com', 'github.com'],
  ['altssh.gitlab.com', 'gitlab.com'],
  ['altssh.bitbucket.org', 'bitbucket.org'],
]);

/** Nothing for a local path, or for a transport that is neither http nor ssh. */
export function parseAddress(text: string): Address | undefined {
  const full = WITH_SCHEME.exec(text);
  if (full) {
    const [root, scheme = '', login = '', host] = full;
    const kind = /^http/i.test(scheme) ? 'http' : 'ssh';
    const plain = `${kind === 'http' ? scheme : 'https'}://${host}`;
    if (!URL.canParse(plain)) return undefined;
    const url = new URL(plain);
    const origin = kind === 'http' ? url.origin : '';
    return { kind, root, login, hostname: url.hostname, origin, path: text.slice(root.length) };
  }
  const [root, login = '', hostname = ''] = LIKE_SCP.exec(text) ?? [];
  if (!root) return undefined;
  return {
    kind: 'ssh',
    root,
    login,
    hostname: hostname.toLowerCase(),
    origin: '',
    path: text.slice(root.length),
  };
}

export function hostnameOf({ origin }: Scope): string {
  return new URL(origin).hostname;
}

export function isOnHost(address: Address, scope: Scope, { sshAliases }: Coverage): boolean {
  const named = (address.kind === 'ssh' && sshAliases.get(address.hostname)) || address.hostname;
  const [hostname, own] = [SAME_HOST.get(named) ?? named, hostnameOf(scope)];
  if (address.origin === scope.origin) return true;
  if (address.kind === 'ssh') return hostname === own;
  // A forge sends plain http on to https, and git then keeps the settings of the first address.
  return hostname === own && scope.origin === `https://${own}` && !/:\d+$/.test(address.origin);
}

/** The scope that covers an address. Paths are compared as the credential helper compares them. */
export function findScope(text: string, coverage: Coverage): Scope | undefined {
  const address = parseAddress(text);
  if (!address) return undefined;
  const place = `/${address.path}/`.toLowerCase().replace(/\/+/g, '/');
  const covering = coverage.scopes.filter(
    (scope) =>
      isOnHost(address, scope, coverage) &&
      endingsOf(scope.path).some((ending) => place.startsWith(`${scope.path.toLowerCase()}${ending}/`)),
  );
  return covering.find(({ origin }) => origin === address.origin) ?? covering[0];
}

/** What may follow a credential's path and still name the same repository. */
export function endingsOf(path: string): string[] {
  if (!path) return [''];
  return ['', '.git', ...(path.lastIndexOf('/') > 0 ? ['.wiki', '.wiki.git'] : [])];
}

/** Git's settings compare paths by case, so they are given for each spelling that is likely or in use. */
export function spellingsOf(scope: Scope, inUse: readonly string[]): string[] {
  const lower = scope.path.toLowerCase();
  const seen = inUse.map((text) => `/${parseAddress(text)?.path ?? ''}`.slice(0, lower.length));
  const capitalised = lower.replace(/^\/./, (start) => start.toUpperCase());
  return [
    ...new Set([scope.path, lower, capitalised, ...seen.filter((path) => path.toLowerCase() === lower)]),
  ];
}

/** The usual ways to write the start of an address on the scope's host. */
export function usualRoots(scope: Scope): string[] {
  const hostname = hostnameOf(scope);
  const others = [...SAME_HOST].flatMap(([name, same]) =>
    same === hostname ? [name.startsWith('www.') ? `https://${name}/` : `ssh://git@${name}:443/`] : [],
  );
  const ssh = [
    `git@${hostname}:`,
    `ssh://git@${hostname}/`,
    `ssh://git@${hostname}:22/`,
    `git+ssh://git@${hostname}/`,
  ];
  return [`${scope.origin}/`, `http://${hostname}/`, ...ssh, ...others];
}
