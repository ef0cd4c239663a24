// The variables that give managed credentials precedence.
import { isSecret, type Env } from '@slipway/env-layers';
import { GitError } from '../error.js';
import { writeParameters, type ConfigEntry } from '../git/config-block.js';
import type { GitCall } from '../git/runner.js';
import { parseAddress, type Scope } from './address.js';
import { planPrecedence, type Conflict, type Precedence } from './plan.js';
import { surveyConfig } from './survey.js';

const BEGIN: ConfigEntry = ['slipway.managed', 'begin'];
const END: ConfigEntry = ['slipway.managed', 'end'];
const OWN = new RegExp(` ?${writeParameters([BEGIN])}.*?${writeParameters([END])}`, 'gs');

/** The environment less the settings that an enclosing launch has added. */
export function withoutPrecedence(env: Env): Env {
  const { GIT_CONFIG_PARAMETERS: given, ...rest } = env;
  const kept = given?.replace(OWN, '').trim();
  return kept ? { ...rest, GIT_CONFIG_PARAMETERS: kept } : rest;
}

/**
 * The settings go into GIT_CONFIG_PARAMETERS, which outranks all other config and holds any number in one variable.
 * `helpers` are in the config block of `call.env` already.
 */
export async function buildPrecedence(
  scopes: readonly Scope[],
  helpers: readonly ConfigEntry[],
  call: GitCall,
): Promise<{ vars: Record<string, string>; conflicts: readonly Conflict[] }> {
  const env = withoutPrecedence(call.env);
  const { entries, conflicts } = await decide(scopes, helpers, { ...call, env });
  // A helper in `git -c` of an enclosing git would outrank the block.
  const given = env.GIT_CONFIG_PARAMETERS;
  const own = writeParameters([BEGIN, ...(given ? helpers : []), ...entries, END]);
  // Under such a name, whatever prints the environment hides the value wherever it stands.
  const secrets = [...new Set(entries.flatMap(findSecrets))].map((text, index) => [
    `SLIPWAY_GIT_SECRET_${index}`,
    text,
  ]);
  return {
    vars: { ...Object.fromEntries(secrets), GIT_CONFIG_PARAMETERS: given ? `${given} ${own}` : own },
    conflicts,
  };
}

async function decide(
  scopes: readonly Scope[],
  helpers: readonly ConfigEntry[],
  call: GitCall,
): Promise<Precedence> {
  try {
    const survey = await surveyConfig(scopes, call);
    if (survey.active.some(({ value }) => value === helpers[1]?.[1])) return planPrecedence(survey);
    const message =
      'This git takes no config from the environment, so it would not use the managed credential';
    return { entries: [], conflicts: [{ message, hint: 'Install git 2.31 or later.' }] };
  } catch (error) {
    if (!(error instanceof GitError) || error.code === 'TIMEOUT') throw error;
    if (error.code === 'GIT_MISSING') return { entries: [], conflicts: [] };
    const message = `Git's config cannot be checked for logins of your own: ${error.message}`;
    return { entries: [], conflicts: [{ message, hint: 'Correct what git names.' }] };
  }
}

/** What an entry repeats from the user's config and may be secret: a header, or the login in a URL. */
function findSecrets([key, value]: ConfigEntry): string[] {
  if (key.endsWith('.extraHeader')) {
    const [, name = '', text = ''] = /^([^:]*):\s*(.*)$/.exec(value) ?? [];
    return name !== 'Authorization' && isSecret(name.replaceAll('-', '_'), text, 'command') ? [text] : [];
  }
  return [key.replace(/^url\./, ''), value].flatMap((text) => {
    const address = parseAddress(text);
    // A token can stand in place of the user.
    return address?.kind === 'http' && /:|.{16}/.test(address.login) ? [address.login] : [];
  });
}
