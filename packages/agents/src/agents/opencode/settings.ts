// OpenCode prefers a stored key and its config files to the environment. OPENCODE_CONFIG_CONTENT beats both.
import {
  at,
  chosenOf,
  foldersAbove,
  isSameAddress,
  tableOf,
  textAt,
  type ChoiceTools,
  type Conflict,
  type Enforcement,
} from '../../choices.js';
import { oneOf, type Provider } from '../../credentials.js';
import { MODEL_ADDRESSES, MODEL_KEYS } from '../../model-keys.js';

export const KEYS: Readonly<Record<string, readonly string[]>> = {
  ...MODEL_KEYS,
  alibaba: ['DASHSCOPE_API_KEY'],
  azure: ['AZURE_API_KEY'],
  cohere: ['COHERE_API_KEY'],
  deepinfra: ['DEEPINFRA_API_KEY'],
  'fireworks-ai': ['FIREWORKS_API_KEY'],
  google: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  'kimi-for-coding': ['KIMI_API_KEY'],
  'ollama-cloud': ['OLLAMA_API_KEY'],
  perplexity: ['PERPLEXITY_API_KEY'],
  togetherai: ['TOGETHER_API_KEY'],
  vercel: ['AI_GATEWAY_API_KEY'],
  zai: ['ZHIPU_API_KEY'],
};
const MANAGED_FOLDER =
  process.platform === 'darwin' ? '/Library/Application Support/opencode' : '/etc/opencode';

export const providers: readonly Provider[] = [
  ...Object.values(KEYS).map((names) => oneOf(...names)),
  // A written key makes its config a credential. One that it takes from a variable does not.
  { ways: [['OPENCODE_AUTH_CONTENT']], carriers: { OPENCODE_CONFIG_CONTENT: /"apiKey"\s*:\s*"(?!\{env:)/ } },
  oneOf('OPENCODE_CONSOLE_TOKEN'),
];

export function enforceChoices(tools: ChoiceTools): Enforcement {
  const { env, cwd, chosen, readConfig, parseJson } = tools;
  const wanted = Object.entries(KEYS).flatMap(([id, names]) =>
    Object.entries({ apiKey: names, baseURL: [MODEL_ADDRESSES[id] ?? ''] }).flatMap(([option, variables]) =>
      chosenOf(tools, variables)
        .slice(0, 1)
        .map((variable) => ({ id, option, variable })),
    ),
  );
  if (wanted.length === 0) return {};

  const read = (folders: readonly (string | undefined)[]) =>
    folders
      .flatMap((folder) =>
        folder ? ['config.json', 'opencode.json', 'opencode.jsonc'].map((name) => `${folder}/${name}`) : [],
      )
      .map((file) => ({ file, data: readConfig(file) }));
  const content = tableOf(parseJson(env.OPENCODE_CONFIG_CONTENT));
  const configs = [
    ...read([
      `${env.XDG_CONFIG_HOME || `${env.HOME}/.config`}/opencode`,
      `${env.HOME}/.opencode`,
      env.OPENCODE_CONFIG_DIR,
      ...foldersAbove(cwd).flatMap((folder) => [folder, `${folder}/.opencode`]),
    ]).map(({ data }) => data),
    env.OPENCODE_CONFIG && readConfig(env.OPENCODE_CONFIG),
    content,
  ];
  const managed = read([MANAGED_FOLDER]);
  const loginFile = `${env.XDG_DATA_HOME || `${env.HOME}/.local/share`}/opencode/auth.json`;
  const logins = parseJson(env.OPENCODE_AUTH_CONTENT) ?? readConfig(loginFile);

  const conflicts: Conflict[] = [];
  let merged = content;
  for (const { id, option, variable } of wanted) {
    const reference = `{env:${variable}}`;
    const differs = (config: unknown): boolean => {
      const given =
        textAt(config, 'providers', id, 'settings', option) ??
        textAt(config, 'provider', id, 'options', option);
      return given !== undefined && given !== reference && !isSameAddress(given, env[variable]);
    };
    // Then the user has chosen both, and OpenCode decides between them.
    if (chosen.has('OPENCODE_CONFIG_CONTENT') && differs(content)) continue;
    const login = at(logins, id);
    const imposed = managed.find(({ data }) => differs(data));
    if (imposed)
      conflicts.push({
        variable,
        reason: `${imposed.file} sets ${option} for ${id}`,
        advice: `Have ${option} removed from there`,
      });
    // The plug-in of such a login replaces the key and the address of each request.
    else if (at(login, 'type') === 'oauth')
      conflicts.push({
        variable,
        reason: `it prefers the login for ${id} in ${env.OPENCODE_AUTH_CONTENT ? 'OPENCODE_AUTH_CONTENT' : loginFile}`,
        advice: `Remove "${id}" from there`,
      });
    else if (
      configs.some(differs) ||
      // Version 2 takes an address only from its config.
      (option === 'baseURL' ? KEYS[id]?.some((name) => env[name]) : login || variable !== KEYS[id]?.[0])
    ) {
      // In version 2, an entry in its own form replaces one in the form that both versions read.
      const path = at(content, 'providers', id) ? ['providers', id, 'settings'] : ['provider', id, 'options'];
      merged = withSetting(merged, [...path, option], reference);
    }
  }
  return { conflicts, vars: merged === content ? {} : { OPENCODE_CONFIG_CONTENT: JSON.stringify(merged) } };
}

function withSetting(
  config: unknown,
  [key = '', ...rest]: readonly string[],
  value: string,
): Record<string, unknown> {
  return { ...tableOf(config), [key]: rest.length > 0 ? withSetting(at(config, key), rest, value) : value };
}
