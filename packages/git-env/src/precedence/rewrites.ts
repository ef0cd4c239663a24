// `insteadOf` rules that lead every covered address to the credential's own URL, and leave all others as they were.
import type { ConfigEntry } from '../git/config-block.js';
import {
  endingsOf,
  findScope,
  hostnameOf,
  isOnHost,
  parseAddress,
  spellingsOf,
  usualRoots,
  type Scope,
} from './address.js';
import { holdsAddress, type Setting, type Survey } from './survey.js';

export interface Rule {
  readonly prefix: string;
  readonly base: string;
  readonly source?: string;
}

type Kind = 'insteadof' | 'pushinsteadof';

export interface Rewrites {
  readonly entries: ConfigEntry[];
  /** The user's rules that name the whole of an address in use. No rule can be longer. */
  readonly unbeaten: Rule[];
}

/** What can come next in a repository's path. */
const NEXT = Array.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.~/%');

/** Each such path takes a rule for every next character, and a variable holds at most 128 KB. */
const MOST_BARE = 4;

export function readRules(settings: readonly Setting[], kind: Kind): Rule[] {
  return settings.flatMap(({ key, value, source }) =>
    key.startsWith('url.') && key.endsWith(`.${kind}`)
      ? [{ prefix: value, base: key.slice('url.'.length, -kind.length - 1), source }]
      : [],
  );
}

/** Where the user's own rules send an address. */
export function follow(text: string, rules: readonly Rule[]): string {
  return apply(longestMatch(text, rules), text);
}

/** `rootOf` gives the start of the address that git is to use for a scope. */
export function planRewrites(survey: Survey, rootOf: (scope: Scope) => string): Rewrites {
  const [forFetch, forPush] = [readRules(survey.all, 'insteadof'), readRules(survey.all, 'pushinsteadof')];
  const inUse = survey.all.filter(holdsAddress).map(({ value }) => value);
  const prefixes = [
    ...new Set([...listPrefixes(survey, inUse, [...forFetch, ...forPush]), ...listBare(survey)]),
  ];
  prefixes.sort((a, b) => a.length - b.length);
  const unbeaten: Rule[] = [];

  const managed = (text: string): string | undefined => {
    const scope = findScope(text, survey);
    return scope && rootOf(scope) + (parseAddress(text)?.path ?? '');
  };

  function plan(kind: Kind, theirs: readonly Rule[]): ConfigEntry[] {
    const ours: Rule[] = [];
    const pending = [...prefixes];
    const seen = new Set(pending);
    const lookBeyond = (text: string): void => {
      for (const longer of NEXT.map((char) => text + char)) if (!seen.has(longer)) pending.push(longer);
      for (const item of pending) seen.add(item);
      pending.sort((a, b) => a.length - b.length);
    };

    // Shortest first, since a rule also moves every longer address.
    for (let text = pending.shift(); text !== undefined; text = pending.shift()) {
      const [our, their] = [longestMatch(text, ours), longestMatch(text, theirs)];
      // A push that no rule of its own matches goes where a fetch goes.
      if (kind === 'pushinsteadof' && !our && !their) continue;
      const before = their ? apply(their, text) : follow(text, forFetch);
      const wanted = managed(before) ?? (isServer(before) ? managed(text) : undefined);
      const rivals = theirs.filter(
        ({ prefix }) => text.startsWith(prefix) && prefix.length >= (our?.prefix.length ?? 0),
      );

      if (wanted === undefined) {
        if (our && rivals.length === 0 && apply(our, text) !== before)
          ours.push({ prefix: text, base: before });
        continue;
      }
      const wrong = rivals.filter((rule) => apply(rule, text) !== wanted);
      if (wrong.length === 0 && apply(our, text) === wanted) continue;

      // Of two rules for one prefix git takes the first, which is the user's. So ours must be a character longer.
      const tied = wrong.find(({ prefix }) => prefix === text);
      if (!tied) ours.push({ prefix: text, base: wanted });
      else if ((inUse.includes(text) || text.endsWith('.git')) && !isPlain(apply(tied, text), survey))
        unbeaten.push(tied);
      // A rule for `acme/app` would also move `acme/apple`.
      const spills = !text.endsWith('.git') && !managed(`${before}x`) && !managed(`${text}x`);
      if (tied || spills) lookBeyond(text);
    }
    return ours.map(({ prefix, base }) => [`url.${base}.${kind}`, prefix]);
  }

  return { entries: [...plan('insteadof', forFetch), ...plan('pushinsteadof', forPush)], unbeaten };
}

/** Every address, or start of one, at which the right rule may change. */
function listPrefixes(survey: Survey, inUse: readonly string[], rules: readonly Rule[]): string[] {
  const written = [...inUse, ...rules.flatMap(({ prefix, base }) => [prefix, base])];
  const addresses = written.flatMap((text) => parseAddress(text) ?? []);
  const starts = survey.scopes.flatMap((scope) => {
    const roots = [
      ...usualRoots(scope),
      ...addresses.filter((address) => isOnHost(address, scope, survey)).map(({ root }) => root),
    ];
    const paths = spellingsOf(scope, written).flatMap((path) =>
      endingsOf(path).map((ending) => path + (ending.endsWith('.git') ? ending : `${ending}/`)),
    );
    // A rule's base may end anywhere in the path, or before the character that ends the host.
    const rests = paths.flatMap((path) => [
      `:${path.slice(1)}`,
      ...Array.from(path, (_, index) => path.slice(index)),
    ]);
    return [
      ...roots.flatMap((root) => paths.map((path) => root + path.slice(1))),
      ...rules.flatMap(({ prefix, base }) =>
        rests.filter((rest) => findScope(base + rest, survey)).map((rest) => prefix + rest),
      ),
    ];
  });
  return [...starts, ...inUse, ...rules.map(({ prefix }) => prefix)];
}

/** A credential's own path with no `.git`, as someone may clone it. */
function listBare({ scopes }: Survey): string[] {
  const withPath = scopes.filter(({ path }) => path).slice(0, MOST_BARE);
  return withPath.flatMap((scope) => [
    scope.origin + scope.path,
    ...(scope.path.lastIndexOf('/') > 0 ? [`git@${hostnameOf(scope)}:${scope.path.slice(1)}`] : []),
  ]);
}

/** Whether an address reaches a credential's URL with no login of its own. */
export function isPlain(text: string, survey: Survey): boolean {
  const address = parseAddress(text);
  return address?.login === '' && address.origin === findScope(text, survey)?.origin;
}

/** A rule that leads to a folder, or to a name like `no-push:`, signs nobody in. */
function isServer(text: string): boolean {
  const address = parseAddress(text);
  return (
    address !== undefined &&
    (address.kind === 'http' || address.login !== '' || address.hostname.includes('.'))
  );
}

function longestMatch(text: string, rules: readonly Rule[]): Rule | undefined {
  return rules
    .filter(({ prefix }) => text.startsWith(prefix))
    .sort((a, b) => b.prefix.length - a.prefix.length)[0];
}

function apply(rule: Rule | undefined, text: string): string {
  return rule ? rule.base + text.slice(rule.prefix.length) : text;
}
