import type { ManagedCredential } from '@slipway/git-env';
import { formatProblem, type Preferences } from '@slipway/preferences/schema';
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
  for (const [index, { url, username, value = '', command }] of preferences.git.credentials.entries()) {
    const token =
      command === undefined
        ? value
        : await runValueCommand(command, `git.credentials[${index}] (${url})`, context());
    credentials.push({ url, username, token });
  }
  return credentials;
}
