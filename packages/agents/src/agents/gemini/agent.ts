import * as z from 'zod/mini';
import { npmInstall, type Agent } from '../../agent.js';
import { type AuthVerdict, type ProbeTools } from '../../auth.js';
import { geminiTerminal } from './terminal.js';
import { geminiScreen } from './screen.js';
import { enforceChoices, providers } from './settings.js';

export const gemini: Agent = {
  id: 'gemini',
  name: 'Gemini CLI',
  command: ['gemini'],
  sendsTextInTime: true,
  acp: ['gemini', '--acp'],
  credentials: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  endpoints: ['GOOGLE_GEMINI_BASE_URL'],
  providers,
  enforceChoices,
  configVariable: 'GEMINI_CLI_HOME',
  tested: { command: '0.72.0' },
  install: { command: npmInstall('@google/gemini-cli') },
  screen: geminiScreen,
  terminal: geminiTerminal,
  login: [],
  skipsAsking: /(?<!\S)(--yolo|-y|--approval-mode[= ](yolo|auto\S*))(?!\S)/,
  probeAuth,
};

const settingsSchema = z.lazy(() =>
  z.object({ security: z.object({ auth: z.object({ selectedType: z.string() }) }) }),
);

/** The variable that each auth type reads. The others use a Google login, whatever keys are set. */
const KEY_OF_TYPE: Record<string, string> = {
  'gemini-api-key': 'GEMINI_API_KEY',
  gateway: 'GEMINI_API_KEY',
  'vertex-ai': 'GOOGLE_API_KEY',
};

async function probeAuth({
  env,
  cwd,
  credential,
  readConfig,
  opensSession,
}: ProbeTools): Promise<AuthVerdict> {
  const [type = 'gemini-api-key'] = [cwd, env.GEMINI_CLI_HOME || env.HOME].flatMap(
    (folder) =>
      settingsSchema.safeParse(readConfig(`${folder}/.gemini/settings.json`)).data?.security.auth
        .selectedType ?? [],
  );
  const key = KEY_OF_TYPE[type];
  const variable = key && env[key] ? key : undefined;
  const unused =
    credential && !variable ? `its auth type is ${type}, which does not use ${credential}` : undefined;
  if (!(await opensSession())) return { auth: 'missing', reason: unused, loginOnly: !key };
  return { auth: 'present', variable, reason: unused ? `its own login (${unused})` : 'its own login' };
}
