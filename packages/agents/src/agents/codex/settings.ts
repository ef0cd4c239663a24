// Codex takes its address from its config alone, and prefers a stored login to a key, except in `codex exec`.
// A flag would put a row's address into an argv, and codex-acp leaves CODEX_CONFIG out of some of its requests.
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
import { isOn, oneOf, rivalsOf, type Provider } from '../../credentials.js';
import { codexTerminal } from './terminal.js';

const ADDRESS = 'OPENAI_BASE_URL';
const OPENAI = 'https://api.openai.com/v1';

export const providers: readonly Provider[] = [
  oneOf('CODEX_API_KEY', 'CODEX_ACCESS_TOKEN', 'OPENAI_IDENTITY_TOKEN_FILE', 'OPENAI_API_KEY'),
];

interface Launch extends ChoiceTools {
  readonly folder: string;
  /** Its config.toml. */
  readonly file: string;
  /** The variable of the chosen key. */
  readonly key?: string;
  /** The chosen address. */
  readonly address?: string;
  /** A setting by its dotted name, from wherever this launch gets it. */
  setting(name: string): string | undefined;
}

export function enforceChoices(tools: ChoiceTools): Enforcement {
  const launch = describeLaunch(tools);
  const provider = launch.setting('model_provider') ?? 'openai';
  const { conflicts = [], ...rest } =
    provider === 'openai' ? withOpenAi(launch) : withOwnProvider(launch, provider);
  return { ...rest, conflicts: [...conflicts, ...checkDotenv(launch)] };
}

function describeLaunch(tools: ChoiceTools): Launch {
  const { env, cwd, acp, args, readConfig, parseJson } = tools;
  const folder = resolve(cwd, codexTerminal.configFolder(env));
  const file = `${folder}/config.toml`;
  const config = readConfig(file);
  const profile = flagValues(args, '-p', '--profile').at(-1) ?? textAt(config, 'profile');
  const flags = flagValues(args, '-c', '--config').map(
    (pair) => /^([^=]*)=\s*["']?(.*?)["']?$/s.exec(pair) ?? [],
  );
  const sources = [
    Object.fromEntries(flags.map(([, name = '', value]) => [name.trim(), value])),
    ...(acp ? [{ model_provider: env.MODEL_PROVIDER }, parseJson(env.CODEX_CONFIG)] : []),
    ...(profile ? [readConfig(`${folder}/${profile}.config.toml`), at(config, 'profiles', profile)] : []),
    config,
    readConfig('/etc/codex/config.toml'),
  ];
  return {
    ...tools,
    folder,
    file,
    key: chosenOf(tools, ['CODEX_API_KEY', 'OPENAI_API_KEY'])[0],
    address: tools.chosen.has(ADDRESS) ? env[ADDRESS] || undefined : undefined,
    setting: (name) =>
      sources.map((source) => textAt(source, name) ?? textAt(source, ...name.split('.'))).find(Boolean),
  };
}

function withOpenAi(launch: Launch): Enforcement {
  const { env, key, address, file, acp, args } = launch;
  const configured = launch.setting('openai_base_url');
  const needsAddress = address !== undefined && !isSameAddress(address, configured ?? OPENAI);
  const needsKey =
    key !== undefined &&
    textAt(launch.readConfig(`${launch.folder}/auth.json`), 'OPENAI_API_KEY') !== env[key];
  const advice = `There, set model_provider = "gateway", and under [model_providers.gateway] set name, base_url to your address, and ${key ? `env_key = "${key}"` : 'requires_openai_auth = true'}`;
  const unusedAddress = {
    variable: ADDRESS,
    reason: `Codex takes its address from ${file}, which names ${configured ? 'another' : 'none'}`,
    advice,
  };
  if (needsAddress) return { conflicts: [unusedAddress] };
  if (!needsKey) return {};

  // Elsewhere only a provider reads a key, and its definition goes into an argv with its address.
  const forExec = { CODEX_API_KEY: env[key] ?? '' };
  const isExec = !acp && args.includes('exec');
  if (address && configured) {
    const reason = `Codex prefers its own login, since ${file} has no provider that reads the key`;
    return { vars: forExec, conflicts: isExec ? [] : [{ variable: key, reason, advice }] };
  }

  const provider = { name: 'OpenAI', base_url: configured ?? OPENAI, env_key: key };
  const table = Object.entries(provider).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return {
    vars: {
      ...forExec,
      ...addToConfig(launch, { model_provider: 'slipway', model_providers: { slipway: provider } }),
    },
    args:
      acp || isExec
        ? []
        : ['-c', 'model_provider="slipway"', '-c', `model_providers.slipway={${table.join(',')}}`],
  };
}

function withOwnProvider(launch: Launch, id: string): Enforcement {
  const { key, address, file, chosen } = launch;
  const table = `model_providers.${id}`;
  const conflicts: Conflict[] = [];
  const reads = launch.setting(`${table}.env_key`);
  // A key for every agent is OpenAI's, and no concern of another provider.
  const isMeant = key && (address || chosen.get(key)?.forThisAgent);
  const isStored =
    key && textAt(launch.readConfig(`${launch.folder}/auth.json`), 'OPENAI_API_KEY') === launch.env[key];
  if (isMeant && (reads ? chosenOf(launch, [reads]).length === 0 : !isStored))
    conflicts.push({
      variable: key,
      reason: `the provider "${id}" in ${file} reads ${reads ?? 'no variable'}`,
      advice: `Set env_key = "${key}" under [${table}] there`,
    });

  if (address && !isSameAddress(address, launch.setting(`${table}.base_url`)))
    conflicts.push({
      variable: ADDRESS,
      reason: `the provider "${id}" in ${file} has another address`,
      advice: `Set base_url under [${table}] there to your address`,
    });
  return { conflicts };
}

/** The ACP adapter gives Codex the settings in CODEX_CONFIG. */
function addToConfig({ env, parseJson }: Launch, settings: object): Record<string, string> {
  return { CODEX_CONFIG: JSON.stringify({ ...tableOf(parseJson(env.CODEX_CONFIG)), ...settings }) };
}

/** Its .env file beats its environment, except for names that begin with CODEX_. */
function checkDotenv({ env, chosen, folder, readConfig }: Launch): Conflict[] {
  const file = `${folder}/.env`;
  return Object.entries(tableOf(readConfig(file))).flatMap(([name, value]) => {
    if (name.startsWith('CODEX_') || value === (env[name] ?? '')) return [];
    const variable = chosen.has(name)
      ? name
      : [...chosen.keys()].find(
          (key) => isOn(env[key]) && name !== 'OPENAI_API_KEY' && rivalsOf({ providers }, key).includes(name),
        );
    return variable
      ? [
          {
            variable,
            reason: `${file} sets ${name}`,
            advice: `Remove ${name} from there`,
            setByFile: variable === name,
          },
        ]
      : [];
  });
}
