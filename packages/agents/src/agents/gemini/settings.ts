// The auth type in Gemini CLI's settings beats its environment, and a .env file fills in what that lacks.
import {
  chosenOf,
  foldersAbove,
  tableOf,
  textAt,
  type ChoiceTools,
  type Enforcement,
} from '../../choices.js';
import { isOn, rivalsOf, type Provider } from '../../credentials.js';

/** The auth types under which each variable counts. */
const TYPES_OF: Readonly<Record<string, readonly string[]>> = {
  GOOGLE_GENAI_USE_GCA: ['oauth-personal'],
  GOOGLE_GENAI_USE_VERTEXAI: ['vertex-ai'],
  GOOGLE_API_KEY: ['vertex-ai'],
  GEMINI_API_KEY: ['gemini-api-key', 'gateway'],
  GEMINI_CLI_USE_COMPUTE_ADC: ['compute-default-credentials'],
};
const SYSTEM_FOLDER =
  process.platform === 'darwin' ? '/Library/Application Support/GeminiCli' : '/etc/gemini-cli';

export const providers: readonly Provider[] = [
  {
    ways: [
      ['GOOGLE_GENAI_USE_GCA', 'GOOGLE_CLOUD_ACCESS_TOKEN'],
      ['GOOGLE_GENAI_USE_VERTEXAI', 'GOOGLE_API_KEY'],
      ['GEMINI_API_KEY'],
      ['GEMINI_CLI_USE_COMPUTE_ADC'],
    ],
    carriers: { GEMINI_CLI_CUSTOM_HEADERS: /(^|,)\s*(authorization|x-goog-api-key)\s*:/i },
  },
];

export function enforceChoices(tools: ChoiceTools): Enforcement {
  const { env, cwd, chosen, readConfig } = tools;
  const home = env.GEMINI_CLI_HOME || env.HOME;
  const credentials = chosenOf(tools, Object.keys(TYPES_OF)).filter((name) => isOn(env[name]));
  const [address] = chosenOf(tools, ['GOOGLE_GEMINI_BASE_URL']);

  const [selected] = [
    env.GEMINI_CLI_SYSTEM_SETTINGS_PATH ?? `${SYSTEM_FOLDER}/settings.json`,
    `${cwd}/.gemini/settings.json`,
    `${home}/.gemini/settings.json`,
    env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH ?? `${SYSTEM_FOLDER}/system-defaults.json`,
  ].flatMap((file) => {
    const type = textAt(readConfig(file), 'security', 'auth', 'selectedType');
    return type ? [{ file, type }] : [];
  });
  // GOOGLE_API_KEY for every agent is as likely meant for another of Google's services.
  const meant = credentials.filter((name) => name !== 'GOOGLE_API_KEY' || chosen.get(name)?.forThisAgent);
  const typesOf = (name: string): readonly string[] => TYPES_OF[name] ?? ['gemini-api-key', 'gateway'];
  const wanted = meant.length === 0 && address ? [address] : meant;
  const [variable] = wanted;
  const conflicts =
    variable && selected && !wanted.some((name) => typesOf(name).includes(selected.type))
      ? [
          {
            variable,
            reason: `the auth type in ${selected.file} is ${selected.type}`,
            advice: `Set security.auth.selectedType to "${typesOf(variable)[0]}" there`,
          },
        ]
      : [];

  // An empty variable keeps a .env file from bringing back what was displaced or unset.
  const inFiles: Record<string, string> = Object.assign(
    {},
    ...[...foldersAbove(cwd), home].flatMap((folder) =>
      ['.gemini/.env', '.env'].map((name) => tableOf(readConfig(`${folder}/${name}`))),
    ),
  );
  const unwanted = [
    ...credentials.flatMap((name) => rivalsOf({ providers }, name, inFiles)),
    ...chosen.keys(),
  ];
  const blanks = unwanted.filter((name) => inFiles[name] && env[name] === undefined);
  return { conflicts, vars: Object.fromEntries(blanks.map((name) => [name, ''])) };
}
