import type { Context } from '../context.js';
import { SessionError } from '../error.js';
import type { Preparation } from './launch.js';

/**
 * direnv and mise give a folder its variables by its path, so a new worktree may lack the key or the gateway that its
 * repository has. The agent would then work on whatever account is left.
 */
export async function refuseOtherAccount(
  context: Context,
  repositoryFolder: string,
  { resolver, plan: { resolution } }: Preparation,
): Promise<void> {
  const { id, credentials = [], endpoints = [] } = resolution.agent ?? {};
  const fromShell = [...credentials, ...endpoints].filter(
    (name) => (resolution.explain(name)?.layer ?? 'login-shell') === 'login-shell',
  );
  if (fromShell.length === 0) return;
  const source = await context.resolver(repositoryFolder, { startsNothing: true });
  const [there, here] = await Promise.all([source.probe(), resolver.probe()]);
  const lost = fromShell.filter((name) => there.env[name] && there.env[name] !== here.env[name]);
  if (lost.length === 0 || (await isNewInEveryShell(context, repositoryFolder, lost, there.env))) return;
  throw new SessionError(
    'START_FAILED',
    `In ${repositoryFolder}, your shell sets ${lost.join(', ')} otherwise than in the new worktree, so the agent could use another account`,
    `Store it with \`slipway vars set ${id} ${lost[0]} --folder ${repositoryFolder}\`, which also covers worktrees. If it comes from the repository's own .envrc, \`--setup "direnv allow"\` works too.`,
  );
}

/** As is a token that a start-up file fetches. */
async function isNewInEveryShell(
  context: Context,
  folder: string,
  names: readonly string[],
  first: Readonly<Record<string, string>>,
): Promise<boolean> {
  const { env } = await (
    await context.resolver(folder, { startsNothing: true, shellCache: undefined })
  ).probe();
  return names.every((name) => env[name] !== first[name]);
}
