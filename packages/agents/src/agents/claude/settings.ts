// Claude Code's settings beat its environment, and a flag could overrule them only with the value in the argv.
import { resolve } from 'node:path';
import {
  at,
  flagValues,
  tableOf,
  textAt,
  type ChoiceTools,
  type Conflict,
  type Enforcement,
} from '../../choices.js';
import { AUTH_HEADER, isOn, rivalsOf, type Provider } from '../../credentials.js';
import { claudeTerminal } from './terminal.js';

const MANAGED_FOLDERS = ['/etc/claude-code', '/Library/Application Support/ClaudeCode'];
const KEYS = ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'];

export const providers: readonly Provider[] = [
  {
    ways: [
      ['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_MANTLE'],
      ['CLAUDE_CODE_USE_FOUNDRY'],
      ['CLAUDE_CODE_USE_ANTHROPIC_AWS'],
      ['CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD'],
      ['CLAUDE_CODE_USE_VERTEX'],
      ['ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_USE_GATEWAY'],
      ['ANTHROPIC_API_KEY'],
      ['CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR'],
      ['CLAUDE_CODE_OAUTH_TOKEN', 'CLAUDE_CODE_OAUTH_REFRESH_TOKEN'],
      ['CLAUDE_CODE_OAUTH_TOKEN_FILE_DESCRIPTOR'],
      [
        'ANTHROPIC_PROFILE',
        'ANTHROPIC_FEDERATION_RULE_ID',
        'ANTHROPIC_IDENTITY_TOKEN',
        'ANTHROPIC_IDENTITY_TOKEN_FILE',
      ],
    ],
    carriers: { ANTHROPIC_CUSTOM_HEADERS: AUTH_HEADER },
  },
  { ways: [['ANTHROPIC_FOUNDRY_AUTH_TOKEN'], ['ANTHROPIC_FOUNDRY_API_KEY']] },
  { ways: [['ANTHROPIC_AWS_API_KEY']] },
  { ways: [['AWS_BEARER_TOKEN_BEDROCK']] },
  // It moves the stored login, whatever CLAUDE_CONFIG_DIR says.
  { ways: [['CLAUDE_SECURESTORAGE_CONFIG_DIR']] },
];

export function enforceChoices(tools: ChoiceTools): Enforcement {
  const { env, chosen } = tools;
  const sources = readSettings(tools);
  const settings = new Map(variablesOf(sources).map((setting) => [setting.name, setting]));
  const values = Object.fromEntries([...settings].map(([name, { value }]) => [name, value]));
  const remove = (name: string): string =>
    `Remove ${name} from there, and store it as a row if other launches need it`;

  const conflicts = [...chosen.keys()].flatMap((variable): Conflict[] => {
    const same = settings.get(variable);
    if (same && same.value !== (env[variable] ?? ''))
      return [
        { variable, reason: `"env" in ${same.file} overrides it`, advice: remove(variable), setByFile: true },
      ];
    if (!isOn(env[variable])) return [];
    return rivalsOf({ providers }, variable, values).flatMap((name) => {
      const rival = settings.get(name);
      return rival && isOn(rival.value) && !chosen.has(name)
        ? [{ variable, reason: `"env" in ${rival.file} sets its rival ${name}`, advice: remove(name) }]
        : [];
    });
  });

  const key = KEYS.find((name) => chosen.has(name) && env[name]);
  const helper = sources.findLast(({ data }) => at(data, 'apiKeyHelper') !== undefined);
  if (key && helper && textAt(helper.data, 'apiKeyHelper'))
    conflicts.push({
      variable: key,
      reason: `the key from "apiKeyHelper" in ${helper.file} is sent too`,
      advice: 'Remove "apiKeyHelper" from there, and make its command a row if other launches need it',
    });
  return { conflicts: [...conflicts, ...findRejectedKey(tools, sources)] };
}

/** In its terminal it asks once whether to use a key, and after a no it sends its login in silence. */
function findRejectedKey({ env, chosen, acp, args }: ChoiceTools, [global]: readonly Source[]): Conflict[] {
  const key = chosen.has('ANTHROPIC_API_KEY') ? env.ANTHROPIC_API_KEY : undefined;
  if (!key || acp || args.includes('-p') || args.includes('--print')) return [];
  const isListed = (list: string): boolean =>
    Object.values(tableOf(at(global?.data, 'customApiKeyResponses', list))).includes(key.slice(-20));
  if (!isListed('rejected') || isListed('approved')) return [];
  return [
    {
      variable: 'ANTHROPIC_API_KEY',
      reason: `${global?.file} records that you once declined this key`,
      advice: 'Remove it from "customApiKeyResponses" there',
    },
  ];
}

interface Source {
  readonly file: string;
  readonly data: unknown;
}

/** The weakest first. */
function readSettings({ env, cwd, readConfig, args, ...tools }: ChoiceTools): Source[] {
  const read = (file: string): Source => ({ file, data: readConfig(file) });
  const byScope: Record<string, string[]> = {
    user: [resolve(cwd, claudeTerminal.configFolder(env), 'settings.json')],
    project: [`${cwd}/.claude/settings.json`],
    local: [cwd, ...tools.findRepositories()].map((folder) => `${folder}/.claude/settings.local.json`),
  };
  const scopes = flagValues(args, '--setting-sources').at(-1)?.split(',');
  const managed = MANAGED_FOLDERS.flatMap((folder) => [
    `${folder}/managed-settings.json`,
    ...tools
      .listFolder(`${folder}/managed-settings.d`)
      .filter((name) => /^[^.].*\.json$/.test(name))
      .map((name) => `${folder}/managed-settings.d/${name}`),
  ]);
  return [
    read(resolve(cwd, env.CLAUDE_CONFIG_DIR || (env.HOME ?? ''), '.claude.json')),
    ...Object.entries(byScope)
      .flatMap(([scope, files]) => (scopes?.includes(scope) === false ? [] : files))
      .map(read),
    ...flagValues(args, '--settings').map((given) =>
      given.trimStart().startsWith('{')
        ? { file: 'the argument --settings', data: tools.parseJson(given) }
        : read(resolve(cwd, given)),
    ),
    ...managed.map(read),
  ];
}

function variablesOf(sources: readonly Source[]): { file: string; name: string; value: string }[] {
  return sources.flatMap(({ file, data }) =>
    Object.entries(tableOf(at(data, 'env'))).map(([name, value]) => ({ file, name, value: String(value) })),
  );
}
