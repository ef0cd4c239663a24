// Qwen Code's settings choose one provider, and a model's entry there beats the environment.
import { resolve } from 'node:path';
import {
  at,
  chosenOf,
  flagValues,
  isSameAddress,
  tableOf,
  textAt,
  type ChoiceTools,
  type Conflict,
  type Enforcement,
} from '../../choices.js';
import { oneOf, type Provider } from '../../credentials.js';
import { qwenTerminal } from './terminal.js';

const OPENAI = { key: 'OPENAI_API_KEY', address: 'OPENAI_BASE_URL', model: 'OPENAI_MODEL' };
/** The variables of each auth type. */
const TYPES: Readonly<Record<string, { key: string; address?: string; model: string }>> = {
  openai: OPENAI,
  'openai-responses': OPENAI,
  anthropic: { key: 'ANTHROPIC_API_KEY', address: 'ANTHROPIC_BASE_URL', model: 'ANTHROPIC_MODEL' },
  gemini: { key: 'GEMINI_API_KEY', model: 'GEMINI_MODEL' },
  'vertex-ai': { key: 'GOOGLE_API_KEY', model: 'GOOGLE_MODEL' },
};
const KEYS = [...new Set(Object.values(TYPES).map(({ key }) => key))];
const SYSTEM_FOLDER =
  process.platform === 'darwin' ? '/Library/Application Support/QwenCode' : '/etc/qwen-code';

export const providers: readonly Provider[] = [
  ...KEYS.map((key) => ({ ...oneOf(key), carriers: { QWEN_OAUTH: /./ } })),
  oneOf('BAILIAN_CODING_PLAN_API_KEY'),
  oneOf('BAILIAN_TOKEN_PLAN_API_KEY'),
];

export function enforceChoices(tools: ChoiceTools): Enforcement {
  const { env, cwd, args, chosen, readConfig } = tools;
  const sources = [
    env.QWEN_CODE_SYSTEM_SETTINGS_PATH ?? `${SYSTEM_FOLDER}/settings.json`,
    `${cwd}/.qwen/settings.json`,
    resolve(cwd, qwenTerminal.configFolder(env), 'settings.json'),
  ].map((file) => ({ file, data: readConfig(file) }));
  const find = (...keys: string[]) =>
    sources.map(({ file, data }) => ({ file, data: at(data, ...keys) })).find(({ data }) => data);

  const ownKey = chosenOf(tools, KEYS).find((name) => chosen.get(name)?.forThisAgent);
  const typeOfOwnKey = Object.keys(TYPES).find((name) => TYPES[name]?.key === ownKey);
  const flagged = flagValues(args, '--auth-type').at(-1);
  const selected = find('security', 'auth', 'selectedType');
  const type = flagged ?? textAt(selected?.data);
  // It would otherwise take the first provider whose variables it finds, from the shell or a .env file too.
  if (!type) {
    const isOnlyChoice = chosenOf(tools, KEYS).filter((name) => chosen.get(name)?.forThisAgent).length === 1;
    return typeOfOwnKey && isOnlyChoice ? { args: ['--auth-type', typeOfOwnKey] } : {};
  }

  const { key, address, model } = TYPES[type] ?? {};
  const name =
    flagValues(args, '-m', '--model').at(-1) ?? textAt(find('model', 'name')?.data) ?? env[model ?? ''];
  const listed = find('modelProviders', type);
  const entry = Object.values(tableOf(at(listed?.data, 'models') ?? listed?.data)).find(
    (item) => at(item, 'id') === name,
  );
  const reads = textAt(entry, 'envKey') ?? key;
  const [chosenKey, chosenAddress] = [key, address].map((item) => chosenOf(tools, item ? [item] : [])[0]);
  const conflicts: Conflict[] = [];
  if (chosenOf(tools, reads ? [reads] : []).length === 0) {
    if (chosenKey)
      conflicts.push({
        variable: chosenKey,
        reason: `its model's entry in ${listed?.file} reads ${reads}`,
        advice: `Set "envKey" to "${chosenKey}" there`,
      });
    else if (ownKey && !flagged)
      conflicts.push({
        variable: ownKey,
        reason: `the auth type in ${selected?.file} is ${type}`,
        advice: `Set security.auth.selectedType to "${typeOfOwnKey}" there`,
      });
  }
  const entryAddress = textAt(entry, 'baseUrl');
  if (chosenAddress && entryAddress && !isSameAddress(entryAddress, env[chosenAddress]))
    conflicts.push({
      variable: chosenAddress,
      reason: `its model's entry in ${listed?.file} has another address`,
      advice: 'Remove "baseUrl" from that entry',
    });
  return { conflicts };
}
