// What git's helper and the gh shim call for a managed credential that can be renewed.
import { text } from 'node:stream/consumers';
import { renewGitToken } from '@slipway/git-env/renewal';
import { createResolver, locateHome } from '@slipway/launch';
import { startingEnv } from '@slipway/shell-env';
import { printWarnings } from '../ui/output.js';

// While the old token may still work, a locked password manager must not hold git up for long.
const UNHURRIED_TIMEOUT_MS = 5000;

/** Prints the token to use. With `erase`, stdin has the one that was refused. */
export async function gitToken(action: string, id: string): Promise<void> {
  const { env } = process;
  const { token, problem } = await renewGitToken({
    env,
    id,
    refused: action === 'erase' ? (await text(process.stdin)).trim() : undefined,
    folder: locateHome(env).run,
    cacheEnv: { ...startingEnv({ env }), PATH: env.PATH },
    async fetch(url, { isUrgent }) {
      const commandTimeoutMs = isUrgent ? undefined : UNHURRIED_TIMEOUT_MS;
      const resolver = await createResolver({
        env,
        cwd: env.SLIPWAY_GIT_FOLDER,
        clean: true,
        startsNothing: true,
        commandTimeoutMs,
      });
      const fetched = await resolver.fetchGitToken(url);
      const session = env.SLIPWAY_SESSION;
      if (session) await (await import('../sessions.js')).sessions().addSecret(session, fetched.token);
      return fetched;
    },
  });
  printWarnings(problem ? [{ message: problem }] : []);
  process.stdout.write(`${token}\n`);
}
