// The `http.*` settings that keep the user's headers, cookies and .netrc from a covered URL.
import type { ConfigEntry } from '../git/config-block.js';
import { endingsOf, findScope, hostnameOf, parseAddress, spellingsOf, type Scope } from './address.js';
import { findLogin, mayHaveLogin, type Netrc } from './netrc.js';
import { holdsAddress, type Setting, type Survey } from './survey.js';

const LOGIN_HEADER = /^\s*(authorization|cookie|(private|job|deploy)-token)\s*:/i;

/**
 * Where it is needed, a covered URL gets this user, whom the credential helper replaces. With `http.emptyAuth`
 * git then asks the helper before curl can read .netrc. And git-lfs, in which an empty header resets nothing,
 * prefers our settings for a URL with that user to the user's own for the URL without.
 */
const STAND_IN = 'slipway';

/** The start of the address at which git reaches a scope. */
export function rootFor(scope: Scope, survey: Survey): string {
  const needsUser =
    mayUseNetrc(scope, survey) || findSettings('extraheader', scope, survey).some(isLoginHeader);
  return `${needsUser ? withUser(scope.origin) : scope.origin}/`;
}

export function planHttpSettings(scope: Scope, survey: Survey): ConfigEntry[] {
  const inUse = survey.all.filter(holdsAddress).map(({ value }) => value);
  // Git takes the setting whose URL matches best, so each of the user's that is narrower needs one of ours.
  const narrower = survey.all
    .map(({ key }) => parseKey(key))
    .filter((key) => key && /^(extraheader|cookiefile|emptyauth)$/.test(key.name) && matchesHost(key, scope))
    .map((key) => key?.path ?? '')
    .filter((path) => isWithin(path, scope, survey));
  const own = spellingsOf(scope, inUse).flatMap((path) => endingsOf(path).map((ending) => path + ending));
  const hasUser = rootFor(scope, survey) !== `${scope.origin}/`;
  const hasLfsLogin = findLfsLogin(scope, survey) !== undefined;
  const withPassword = findPasswords(survey.all, scope, survey).flatMap(({ value }) => {
    const path = `/${parseAddress(value)?.path}`.replace(/(\.git)?\/?$/, '');
    return [path, `${path}.git`];
  });

  const settings = [...new Set([...own, ...narrower, ...withPassword])].flatMap((path) => {
    const headers = [
      // Only a header keeps git-lfs from those two logins. It sends this one and is refused; git drops it at the empty one.
      ...(hasLfsLogin || withPassword.includes(path) ? ['Authorization: Slipway none'] : []),
      '',
      ...listOtherHeaders(scope, path, survey),
    ];
    const url = scope.origin + path;
    const entries: ConfigEntry[] = [
      ...[url, ...(hasUser ? [withUser(url)] : [])].flatMap((target) =>
        headers.map((header): ConfigEntry => [`http.${target}.extraHeader`, header]),
      ),
      [`http.${url}.cookieFile`, '/dev/null'],
      [`http.${url}.saveCookies`, 'false'],
    ];
    // Without these, git and git-lfs would first try the stand-in with no password.
    if (hasUser) entries.push([`http.${url}.emptyAuth`, 'true'], [`lfs.${url}.access`, 'basic']);
    return entries;
  });
  // git-lfs looks the cookie file up under https, whatever the scheme is.
  if (!scope.path && findSettings('cookiefile', scope, survey).length > 0 && scope.origin.startsWith('http:'))
    settings.push([`http.${scope.origin.replace('http', 'https')}.cookieFile`, '/dev/null']);
  return settings;
}

/** The remotes in the scope that have a password in their URL, which git-lfs reads before any rule applies. */
export function findPasswords(settings: readonly Setting[], scope: Scope, survey: Survey): Setting[] {
  return settings.filter(({ key, value }) => {
    const address = parseAddress(value);
    const hasPassword = address?.origin === scope.origin && address.login.includes(':');
    return /^remote\..*\.(push)?url$/.test(key) && hasPassword && isWithin(`/${address.path}`, scope, survey);
  });
}

/** The file from which git-lfs would take a login for the scope's host. */
export function findLfsLogin(scope: Scope, { netrcs }: Survey): Netrc | undefined {
  return netrcs.find(({ text, isReadByLfs }) => isReadByLfs && findLogin(text, hostnameOf(scope)));
}

/** The user's `http.<name>` settings that reach some URL of the scope, and that no empty value has undone. */
export function findSettings(name: string, scope: Scope, survey: Survey): Setting[] {
  return survey.all.filter((setting, index) => {
    const key = parseKey(setting.key);
    if (key?.name !== name || !matchesHost(key, scope)) return false;
    const isUndone = survey.all
      .slice(index)
      .some((later) => later.key === setting.key && later.source === setting.source && later.value === '');
    return (
      !isUndone &&
      (isWithin(key.path, scope, survey) ||
        `${scope.path}/`.toLowerCase().startsWith(`${key.path}/`.toLowerCase()))
    );
  });
}

export function isLoginHeader({ value }: Setting): boolean {
  return LOGIN_HEADER.test(value);
}

/** The headers that git would send to a path, such as a gateway's, less those that sign in. */
function listOtherHeaders(scope: Scope, path: string, { active }: Survey): string[] {
  let [headers, best] = [[] as string[], -1];
  for (const setting of active) {
    const key = parseKey(setting.key);
    if (key?.name !== 'extraheader' || !matchesHost(key, scope) || !`${path}/`.startsWith(`${key.path}/`))
      continue;
    // Git skips a setting that matches less well than one before it.
    const rank = key.origin === undefined ? -1 : key.path.length;
    if (rank < best) continue;
    best = rank;
    if (setting.value === '') headers = [];
    else if (!isLoginHeader(setting)) headers.push(setting.value);
  }
  return headers;
}

interface HttpKey {
  readonly name: string;
  /** Missing in a setting for all URLs. A `*` stands for one part of the host. */
  readonly origin?: string;
  readonly path: string;
}

function parseKey(key: string): HttpKey | undefined {
  const [, url, name] = /^http\.(?:(.*)\.)?(\w+)$/.exec(key) ?? [];
  if (!name || url === undefined) return name ? { name, path: '' } : undefined;
  if (!URL.canParse(url)) return undefined;
  const { origin, pathname } = new URL(url);
  return { name, origin: origin.replaceAll('%2A', '*'), path: pathname.replace(/\/$/, '') };
}

function matchesHost({ origin }: HttpKey, scope: Scope): boolean {
  if (origin === undefined) return true;
  const [pattern, actual] = [origin.split(/\.|:\/*/), scope.origin.split(/\.|:\/*/)];
  return (
    pattern.length === actual.length && pattern.every((part, index) => part === '*' || part === actual[index])
  );
}

function isWithin(path: string, scope: Scope, survey: Survey): boolean {
  return findScope(`${scope.origin}${path}/`, { ...survey, scopes: [scope] }) !== undefined;
}

function mayUseNetrc(scope: Scope, { netrcs }: Survey): boolean {
  return netrcs.some(({ text }) => mayHaveLogin(text, hostnameOf(scope)));
}

function withUser(url: string): string {
  return url.replace('://', `://${STAND_IN}@`);
}
