import { basename, resolve } from 'node:path';
import picomatch from 'picomatch';
import type { Action } from './action.js';
import { matchesGlob, resolveLinks } from './paths.js';
import { readRequest, type ToolCall } from './request.js';
import { parseRule, type Rule } from './rule.js';

export interface RulesOptions {
  readonly allow?: readonly string[];
  readonly deny?: readonly string[];
  /** The folder in which the agent works. Relative globs begin there. */
  readonly cwd: string;
  /** What `~` means. Default: `cwd`. */
  readonly home?: string;
}

export interface Verdict {
  readonly allowed: boolean;
  /** The deny rule that matched, or the allow rules that cover the request. */
  readonly rules: readonly string[];
}

export interface Rules {
  readonly isEmpty: boolean;
  /** Nothing, if the rules leave the request to your policy. */
  decide(call: ToolCall): Verdict | undefined;
}

type Place = { readonly cwd: string; readonly home: string };

/** @throws {RuleError} for a text that is no rule. */
export function createRules({ allow = [], deny = [], cwd, home = cwd }: RulesOptions): Rules {
  const [allows, denies, place] = [allow.map(parseRule), deny.map(parseRule), { cwd, home }];
  const isEmpty = allows.length + denies.length === 0;
  // A file's name could be the very word that is denied.
  const mayExpandIntoDenied = (action: Action): boolean =>
    action.kind === 'run' &&
    Boolean(action.hasGlob) &&
    denies.some((rule) => rule.kind === 'run' && isSameProgram(rule.words, action.words));

  function decide(call: ToolCall): Verdict | undefined {
    const actions = isEmpty ? [] : readRequest(call);
    const denial = denies.find((rule) => actions.some((action) => isDenied(action, rule, place)));
    if (denial) return { allowed: false, rules: [denial.text] };
    const covering = actions.map((action) =>
      mayExpandIntoDenied(action) ? undefined : allows.find((rule) => isAllowed(action, rule, place))?.text,
    );
    const rules = covering.filter((text) => text !== undefined);
    return rules.length > 0 && rules.length === covering.length
      ? { allowed: true, rules: [...new Set(rules)] }
      : undefined;
  }
  return { isEmpty, decide };
}

const isSameProgram = ([one = '']: readonly string[], [other = '']: readonly string[]): boolean =>
  basename(one) === basename(other);

function isAllowed(action: Action, rule: Rule, place: Place): boolean {
  if ('isExact' in action && !action.isExact) return false;
  if (action.kind === 'run')
    return rule.kind === 'run' && rule.words.every((word, index) => word === action.words[index]);
  if (action.kind !== 'edit' && action.kind !== 'read') return namesRemote(action, rule);
  if (rule.kind !== action.kind) return false;
  const glob = rule.pattern ?? (rule.kind === 'edit' ? '.' : '/');
  return matchesGlob(resolveLinks(action.path), glob, { ...place, followsLinks: true });
}

function isDenied(action: Action, rule: Rule, place: Place): boolean {
  if (action.kind === 'run')
    return (
      rule.kind === 'run' &&
      isSameProgram(rule.words, action.words) &&
      rule.words.slice(1).every((word) => action.words.includes(word, 1))
    );
  if (action.kind !== 'edit' && action.kind !== 'read') return namesRemote(action, rule);
  if (rule.kind !== action.kind) return false;
  const { pattern } = rule;
  const path = resolve(
    place.cwd,
    action.path.replace(/^~(?=\/)/, () => place.home),
  );
  // By its name as well as by where it leads.
  return (
    pattern === undefined ||
    [true, false].some((followsLinks) =>
      matchesGlob(followsLinks ? resolveLinks(path) : path, pattern, { ...place, followsLinks }),
    )
  );
}

function namesRemote(action: Action, rule: Rule): boolean {
  if (action.kind === 'fetch' && rule.kind === 'fetch')
    return (
      rule.pattern === undefined ||
      (action.host !== undefined && picomatch.isMatch(action.host, rule.pattern))
    );
  return (
    action.kind === 'mcp' &&
    rule.kind === 'mcp' &&
    action.server === rule.server &&
    action.tool === (rule.tool ?? action.tool)
  );
}
