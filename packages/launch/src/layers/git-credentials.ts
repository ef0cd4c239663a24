import type { ManagedCredential } from '@slipway/git-env';
import { formatProblem, type GitCredentialEntry, type Preferences } from '@slipway/preferences/schema';
import { LaunchError } from '../error.js';
import type { Home } from '@slipway/home';
import { runValueCommand, type CommandContext } from './value-command.js';

export async function readGitCredentials(
  preferences: Preferences,
  home: Home,
  context: () => CommandContext,
): Promise<ManagedCredential[]> {
  // Unlike a row, a bad entry is not skipped: git would then act as the user.
  const problem = preferences.problems.find(
    ({ severity, path: [section, key] }) =>
      severity === 'error' && section === 'git' && key !== 'keepSshCommand',
  );
  if (problem) {
    const message = formatProblem(problem).replace('; it is skipped', '');
    throw new LaunchError(
      'BAD_GIT_CREDENTIAL',
      message,
      `Nothing was started, since git would use your own login. Correct ${home.preferences}.`,
    );
  }

  const credentials: ManagedCredential[] = [];
  for (const [index, entry] of preferences.git.credentials.entries())
    credentials.push(await fetchCredential(entry, index, context));
  return credentials;
}

/** Runs the command of one credential, or mints its app's token. */
export async function fetchCredential(
  entry: GitCredentialEntry,
  index: number,
  context: () => CommandContext,
): Promise<ManagedCredential> {
  const { url, username, githubApp, refresh } = entry;
  const { value = '', command } = githubApp?.privateKey ?? entry;
  const secret =
    command === undefined
      ? value
      : await runValueCommand(command, `git.credentials[${index}] (${url})`, context());
  if (!githubApp) {
    const lifeMs = refresh && (await import('@slipway/time')).parseDuration(refresh);
    return {
      url,
      username,
      token: secret,
      isRenewable: command !== undefined,
      expiresAt: lifeMs ? Date.now() + lifeMs : undefined,
    };
  }
  const { mintInstallationToken } = await import('@slipway/git-env/renewal');
  const minted = await mintInstallationToken({
    ...githubApp,
    url,
    privateKey: secret,
    signal: context().signal,
  });
  return { url, username, ...minted, isRenewable: true };
}
