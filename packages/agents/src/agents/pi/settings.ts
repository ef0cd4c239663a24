// pi prefers a stored login and its models.json to a key in the environment, and reads no address from there.
import { resolve } from 'node:path';
import {
  at,
  chosenOf,
  isSameAddress,
  textAt,
  type ChoiceTools,
  type Conflict,
  type Enforcement,
} from '../../choices.js';
import { oneOf, type Provider } from '../../credentials.js';
import { piTerminal } from './terminal.js';
import { MODEL_ADDRESSES, MODEL_KEYS } from '../../model-keys.js';

const KEYS: Readonly<Record<string, readonly string[]>> = {
  ...MODEL_KEYS,
  anthropic: ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_OAUTH_TOKEN', 'ANTHROPIC_API_KEY'],
  azure: ['AZURE_OPENAI_API_KEY'],
  fireworks: ['FIREWORKS_API_KEY'],
  'github-copilot': ['COPILOT_GITHUB_TOKEN'],
  google: ['GEMINI_API_KEY'],
  'google-vertex': ['GOOGLE_CLOUD_API_KEY'],
  'kimi-coding': ['KIMI_API_KEY'],
  meta: ['META_API_KEY'],
  'minimax-cn': ['MINIMAX_CN_API_KEY'],
  'qwen-token-plan': ['QWEN_TOKEN_PLAN_TEAM_API_KEY', 'QWEN_TOKEN_PLAN_API_KEY'],
  'qwen-token-plan-cn': ['QWEN_TOKEN_PLAN_TEAM_CN_API_KEY', 'QWEN_TOKEN_PLAN_CN_API_KEY'],
  'qwen-token-plan-individual': ['QWEN_TOKEN_PLAN_INDIVIDUAL_API_KEY', 'QWEN_TOKEN_PLAN_API_KEY'],
  'qwen-token-plan-individual-cn': ['QWEN_TOKEN_PLAN_INDIVIDUAL_CN_API_KEY', 'QWEN_TOKEN_PLAN_CN_API_KEY'],
  together: ['TOGETHER_API_KEY'],
  'vercel-ai-gateway': ['AI_GATEWAY_API_KEY'],
  zai: ['ZAI_API_KEY'],
  'zai-coding-cn': ['ZAI_CODING_CN_API_KEY'],
};

export const providers: readonly Provider[] = Object.values(KEYS).map((names) => oneOf(...names));

export function enforceChoices(tools: ChoiceTools): Enforcement {
  const { env, cwd, chosen, readConfig } = tools;
  const folder = resolve(cwd, piTerminal.configFolder(env));
  const [loginFile, modelFile] = [`${folder}/auth.json`, `${folder}/models.json`];
  const [logins, models] = [readConfig(loginFile), at(readConfig(modelFile), 'providers')];

  const conflicts = Object.entries(KEYS).flatMap(([id, names]): Conflict[] => {
    const keys = chosenOf(tools, names);
    // Either file may name the variable in place of a key.
    const isChosen = (text: string | undefined): boolean =>
      keys.some((name) => [env[name], `$${name}`, `\${${name}}`].includes(text));
    const [variable] = keys;
    const found: Conflict[] = [];
    const [login, configured] = [at(logins, id), textAt(models, id, 'apiKey')];
    if (variable && login && !isChosen(textAt(login, 'key')))
      found.push({
        variable,
        reason: `it prefers the login for ${id} in ${loginFile}`,
        advice: `Remove "${id}" from there`,
      });
    if (variable && !login && configured && !isChosen(configured))
      found.push({
        variable,
        reason: `it prefers the "apiKey" of ${id} in ${modelFile}`,
        advice: `Set that to "$${variable}"`,
      });

    const address = MODEL_ADDRESSES[id] ?? '';
    const isMeant = chosenOf(tools, [address]).length > 0 && (variable || chosen.get(address)?.forThisAgent);
    if (isMeant && !isSameAddress(textAt(models, id, 'baseUrl'), env[address]))
      found.push({
        variable: address,
        reason: `pi takes its addresses from ${modelFile}`,
        advice: `Set providers.${id}.baseUrl there to your address`,
      });
    return found;
  });
  return { conflicts };
}
