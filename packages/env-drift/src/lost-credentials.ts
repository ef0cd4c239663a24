import type { Resolution, Resolver } from '@slipway/launch';
import { UNCACHED, type OpenResolver } from './types.js';

/**
 * The agent's credentials and addresses that the shell sets in `folder`, and sets otherwise or not at all where
 * `resolver` works. direnv and mise give a folder its variables by its path, so a new worktree may lack its repository's.
 */
export async function findLostCredentials(
  folder: string,
  { resolver, resolution }: { readonly resolver: Resolver; readonly resolution: Resolution },
  openResolver: OpenResolver,
): Promise<string[]> {
  const { credentials = [], endpoints = [] } = resolution.agent ?? {};
  const fromShell = [...credentials, ...endpoints].filter(
    (name) => (resolution.explain(name)?.layer ?? 'login-shell') === 'login-shell',
  );
  if (fromShell.length === 0) return [];
  const source = await openResolver(folder, { startsNothing: true });
  const [there, here] = await Promise.all([source.probe(), resolver.probe()]);
  const lost = fromShell.filter((name) => there.env[name] && there.env[name] !== here.env[name]);
  if (lost.length === 0) return [];

  // A token that a start-up file fetches is new in every shell.
  const again = await (await openResolver(folder, UNCACHED)).probe();
  return lost.every((name) => again.env[name] !== there.env[name]) ? [] : lost;
}
