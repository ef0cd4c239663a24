// What makes a managed credential the only login that git sends, and what stands in the way of that.
import type { ConfigEntry } from '../git/config-block.js';
import { findScope, hostnameOf, type Scope } from './address.js';
import { findLfsLogin, findPasswords, findSettings, planHttpSettings, rootFor } from './http-settings.js';
import { findLogin } from './netrc.js';
import { follow, planRewrites, readRules } from './rewrites.js';
import type { Survey } from './survey.js';

/** A way round a credential that no setting can close. It quotes no secret. */
export interface Conflict {
  readonly message: string;
  readonly hint: string;
}

export interface Precedence {
  readonly entries: readonly ConfigEntry[];
  readonly conflicts: readonly Conflict[];
}

export function planPrecedence(survey: Survey): Precedence {
  const rewrites = planRewrites(survey, (scope) => rootFor(scope, survey));
  // Scopes may overlap, and a header that is given twice is sent twice.
  const settings = new Map<string, ConfigEntry[]>();
  for (const scope of survey.scopes) {
    const entries = planHttpSettings(scope, survey);
    for (const [key] of entries)
      settings.set(
        key,
        entries.filter(([other]) => other === key),
      );
  }
  const unbeaten = rewrites.unbeaten.map(({ source }) => ({
    message: `An insteadOf or pushInsteadOf rule in ${source} takes a repository away from its managed credential`,
    hint: "Remove the rule that names a repository's whole address, or shorten it to end at a slash.",
  }));
  return {
    entries: [...rewrites.entries, ...[...settings.values()].flat()],
    conflicts: [...unbeaten, ...survey.scopes.flatMap((scope) => findLfsConflicts(scope, survey))],
  };
}

function findLfsConflicts(scope: Scope, survey: Survey): Conflict[] {
  const rules = readRules(survey.all, 'insteadof');
  const isCovered = (text: string): boolean => findScope(text, { ...survey, scopes: [scope] }) !== undefined;
  const repositories = survey.lfs.filter(({ servers }) =>
    servers.some(({ value }) => isCovered(value) || isCovered(follow(value, rules))),
  );
  const [first] = repositories;
  if (!first) return [];

  const hostname = hostnameOf(scope);
  const describe = (what: string, folder = first.folder): string =>
    `${folder} uses git-lfs, which would send ${what} in place of the managed credential for ${scope.origin}${scope.path}`;
  const conflicts: Conflict[] = repositories.flatMap(({ folder, servers }) =>
    findPasswords(servers, scope, survey).map(({ key, source }) => ({
      message: describe(`the password of ${key} in ${source}`, folder),
      hint: 'Take the login out of that URL with `git remote set-url`, and keep it in a git credential helper.',
    })),
  );
  const netrc = findLfsLogin(scope, survey);
  if (netrc) {
    conflicts.push({
      message: describe(`the login in ${netrc.file}`),
      hint:
        findLogin(netrc.text, hostname) === 'default'
          ? `In ${netrc.file}, replace the \`default\` entry with a \`machine\` entry for each host that needs it.`
          : `Remove the entry for ${hostname} from ${netrc.file}, and keep your own login in a git credential helper.`,
    });
  }
  // git-lfs chooses a cookie file by the host alone.
  const hasWholeHost = survey.scopes.some(({ origin, path }) => origin === scope.origin && !path);
  const cookies = findSettings('cookiefile', scope, survey).find(
    ({ key }) => !/^http\.\w+:\/\/[^/]+\/.+\.cookiefile$/.test(key),
  );
  if (cookies && !hasWholeHost) {
    conflicts.push({
      message: describe(`the cookies of http.cookieFile in ${cookies.source}`),
      hint: `Set that file only for the URLs that need it, as http.<url>.cookieFile, or give the credential all of ${scope.origin}.`,
    });
  }
  return conflicts;
}
