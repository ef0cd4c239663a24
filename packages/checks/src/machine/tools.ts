import type { Check, CheckContext, Finding } from '@slipway/doctor';
import { findExecutables } from '@slipway/env-layers';
import { conclude, PROBE_TIMEOUT_MS, type Note, type Pass } from '../pass.js';
import { isOlder, readVersion } from './version.js';

interface Tool {
  readonly id: string;
  readonly flag?: string;
  readonly oldest?: string;
  readonly neededFor: string;
  readonly whenMissing: 'warn' | 'skip';
  login?(program: string, context: CheckContext): Promise<Pick<Finding, 'auth'> & { note: Note }>;
}

const TOOLS: Tool[] = [
  // GIT_CONFIG_COUNT came with 2.31.
  { id: 'git', oldest: '2.31', neededFor: "worktrees and most of an agent's work", whenMissing: 'warn' },
  { id: 'git-lfs', flag: 'version', neededFor: 'repositories with large files', whenMissing: 'skip' },
  { id: 'gh', neededFor: 'pull requests on GitHub', whenMissing: 'skip', login: checkGhLogin },
  { id: 'tmux', flag: '-V', oldest: '3.3', neededFor: 'sessions', whenMissing: 'warn' },
];

export function toolChecks({ resolver }: Pass): Check[] {
  // With managed credentials, agents never use gh's own login.
  const managed = resolver.preferences.git.credentials.length > 0;
  return TOOLS.map((tool) => ({
    id: tool.id,
    run: (context) => checkTool(managed ? { ...tool, login: undefined } : tool, context),
  }));
}

async function checkTool(
  { id, flag = '--version', oldest, neededFor, whenMissing, login }: Tool,
  context: CheckContext,
): Promise<Finding> {
  const [path] = findExecutables(id, context.env, context.cwd);
  if (!path)
    return {
      status: whenMissing,
      summary: 'not installed',
      advice: [`For ${neededFor}, install ${id} with your package manager.`],
    };

  const [{ version, broken }, account] = await Promise.all([
    readVersion(context, [path, flag]),
    login?.(path, context),
  ]);
  const notes: Note[] = account ? [account.note] : [];
  if (broken)
    notes.push({ status: 'fail', text: `${path} does not run: ${broken}`, advice: `Install ${id} again.` });
  if (version && oldest && isOlder(version, oldest)) {
    notes.push({
      status: 'warn',
      text: `${path} is version ${version}, and Slipway needs ${oldest}`,
      advice: `Upgrade ${id} for ${neededFor}.`,
    });
  }
  return {
    ...conclude(`${version ?? 'found'} at ${path}`, notes),
    auth: account?.auth,
    data: { path, version },
  };
}

// `gh auth status` would call GitHub.
async function checkGhLogin(gh: string, { exec }: CheckContext): ReturnType<NonNullable<Tool['login']>> {
  const { exitCode, stopped, startFailure } = await exec([gh, 'auth', 'token'], {
    timeoutMs: PROBE_TIMEOUT_MS,
    secretOutput: true,
  });
  if (startFailure) return { auth: 'unknown', note: { status: 'warn', text: startFailure } };
  if (stopped)
    return { auth: 'unknown', note: { status: 'warn', text: 'gh gave no answer about its login in 10 s' } };
  if (exitCode === 0) return { auth: 'present', note: { text: 'It has a login' } };
  return {
    auth: 'missing',
    note: {
      status: 'warn',
      text: 'gh is not logged in',
      fix: { description: 'Log in to GitHub', command: [gh, 'auth', 'login'] },
    },
  };
}
