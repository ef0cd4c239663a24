import { parseScope } from '../credentials/credentials.js';
import { GitError } from '../error.js';
import type { GitCall } from '../git/runner.js';
import { findScope, hostnameOf, parseAddress, type Scope } from './address.js';
import { findSettings, isLoginHeader } from './http-settings.js';
import { findLogin } from './netrc.js';
import { withoutPrecedence } from './part.js';
import { isPlain, readRules } from './rewrites.js';
import { holdsAddress, surveyConfig, type Survey } from './survey.js';

/**
 * What would sign git in to `url` before any credential helper is asked, were it not for `buildGitLayer`.
 * No secret is quoted.
 */
export async function findBypasses(url: string, call: GitCall): Promise<string[]> {
  const scope = parseScope(new URL(url));
  try {
    return describeBypasses(
      scope,
      await surveyConfig([scope], { ...call, env: withoutPrecedence(call.env) }),
    );
  } catch (error) {
    if (error instanceof GitError && error.code === 'GIT_MISSING') return [];
    throw error;
  }
}

function describeBypasses(scope: Scope, survey: Survey): string[] {
  const [{ host }, hostname] = [new URL(scope.origin), hostnameOf(scope)];
  const found = survey.netrcs
    .filter(({ text }) => findLogin(text, hostname))
    .map(({ file }) => `${file} has a login for ${hostname}`);
  if (findSettings('extraheader', scope, survey).some(isLoginHeader))
    found.push(`http.extraHeader sends its own credential to ${host}`);
  if (findSettings('cookiefile', scope, survey).length > 0)
    found.push(`http.cookieFile may have cookies for ${host}`);

  const inside = `${scope.origin}${scope.path}/`;
  for (const { prefix, base } of [
    ...readRules(survey.all, 'insteadof'),
    ...readRules(survey.all, 'pushinsteadof'),
  ]) {
    const [from, to] = inside.startsWith(prefix)
      ? [inside, base + inside.slice(prefix.length)]
      : [prefix, base];
    if ((findScope(from, survey) ?? findScope(to, survey)) && !isPlain(to, survey))
      found.push(`an insteadOf rule rewrites addresses on ${host}`);
  }

  for (const { key, value } of survey.all.filter(
    (setting) => holdsAddress(setting) && findScope(setting.value, survey),
  )) {
    const [, section, name] = /^(\w+)\.(?:(.*)\.)?\w+$/.exec(key) ?? [];
    const what = name ? `the ${section} ${name}` : key;
    const address = parseAddress(value);
    if (address?.kind === 'ssh') found.push(`${what} reaches ${hostname} over ssh, with your own key`);
    else if (address?.login)
      found.push(`${what} has a ${address.login.includes(':') ? 'password' : 'user'} in its URL`);
  }
  return [...new Set(found)];
}
